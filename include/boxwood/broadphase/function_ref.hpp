#pragma once

#include <memory>
#include <type_traits>
#include <utility>

namespace boxwood {

template <class Signature>
class FunctionRef;

/// A borrowed lambda or function object, for a parameter. It never allocates, and must not outlive what it names.
template <class Result, class... Arguments>
class FunctionRef<Result(Arguments...)> {
public:
    template <class Function, class = std::enable_if_t<!std::is_same_v<std::decay_t<Function>, FunctionRef> &&
                                                       std::is_invocable_r_v<Result, Function&, Arguments...>>>
    FunctionRef(Function&& function)  // NOLINT(bugprone-forwarding-reference-overload): copies are excluded above
        : m_function(std::addressof(function)), m_call(&call<std::remove_reference_t<Function>>) {}

    Result operator()(Arguments... arguments) const {
        return m_call(m_function, std::forward<Arguments>(arguments)...);
    }

private:
    template <class Function>
    static Result call(const void* function, Arguments... arguments) {
        return (*static_cast<Function*>(const_cast<void*>(function)))(std::forward<Arguments>(arguments)...);
    }

    const void* m_function;
    Result (*m_call)(const void*, Arguments...);
};

}  // namespace boxwood
