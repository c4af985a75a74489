#pragma once

#include <memory>
#include <type_traits>
#include <utility>

namespace boxwood {

template <class Signature>
class FunctionRef;

/// A borrowed lambda, function object or function, for a parameter. It never allocates, and must not outlive what it
/// names.
template <class Result, class... Arguments>
class FunctionRef<Result(Arguments...)> {
public:
    template <class Function, class = std::enable_if_t<!std::is_same_v<std::decay_t<Function>, FunctionRef> &&
                                                       std::is_invocable_r_v<Result, Function&, Arguments...>>>
    FunctionRef(Function&& function)  // NOLINT(bugprone-forwarding-reference-overload): copies are excluded above
        : m_call(&call<std::remove_reference_t<Function>>) {
        if constexpr (std::is_function_v<std::remove_reference_t<Function>>) {
            m_target.function = reinterpret_cast<void (*)()>(&function);
        } else {
            m_target.object = std::addressof(function);
        }
    }

    Result operator()(Arguments... arguments) const { return m_call(m_target, std::forward<Arguments>(arguments)...); }

private:
    union Target {
        const void* object;
        void (*function)();
    };

    template <class Function>
    static Result call(Target target, Arguments... arguments) {
        Function* function = nullptr;
        if constexpr (std::is_function_v<Function>) {
            function = reinterpret_cast<Function*>(target.function);
        } else {
            function = static_cast<Function*>(const_cast<void*>(target.object));
        }
        return static_cast<Result>((*function)(std::forward<Arguments>(arguments)...));
    }

    Target m_target{};
    Result (*m_call)(Target, Arguments...);
};

}  // namespace boxwood
