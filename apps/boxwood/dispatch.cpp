#include "dispatch.hpp"

#include "subcommands.hpp"

#include <boxwood/io/text.hpp>
#include <boxwood/version.hpp>

#include <new>

namespace boxwood::app {
namespace {

constexpr const char* kOverview =
    R"(FILE is a scene (.json), voxels (.vox) or a model: glTF, OBJ, FBX, Collada, STL, PLY and more.

Examples:
  boxwood bounds robot.glb
  boxwood pairs level.json --json
  boxwood raycast level.json --from 0,10,0 --to 0,-10,0
  boxwood run level.json --steps 600
  boxwood pairs --help

Exit status: 0 for success, 1 for bad input, 2 for bad usage.)";

int fail(const Console& console, int status, std::string_view message) {
    console.err << "boxwood: " << io::printable(message) << '\n';
    return status;
}

/// CLI11 says only that a subcommand is required, even where one was mistyped.
std::string usageMessage(const CLI::App& app, const CLI::ParseError& error) {
    const std::vector<CLI::App*> chosen = app.get_subcommands();
    if (!chosen.empty()) return std::string(error.what()) + "; see boxwood " + chosen.front()->get_name() + " --help";
    std::string names;
    for (const CLI::App* command : app.get_subcommands({})) names += (names.empty() ? "" : ", ") + command->get_name();
    const std::vector<std::string> unknown = app.remaining();
    return (unknown.empty() ? "a subcommand is needed" : '"' + unknown.front() + "\" is not a subcommand") +
           "; choose from " + names + ", or see boxwood --help";
}

}  // namespace

int dispatch(const std::vector<std::string>& arguments, const Console& console) {
    CLI::App app("Boxwood finds the axis-aligned boxes of a scene or a model, and what touches them.", "boxwood");
    app.set_version_flag("--version", std::string("boxwood ") + kVersion, "Print the version and exit");
    addBoundsCommand(app, console);
    addPairsCommand(app, console);
    addRaycastCommand(app, console);
    addRunCommand(app, console);
#ifdef BOXWOOD_HAS_RENDER
    addRenderCommand(app, console);
#endif
#ifdef BOXWOOD_HAS_VIEW
    addViewCommand(app, console);
#endif
    app.require_subcommand(1);
    app.footer(kOverview);

    try {
        // CLI11 takes its arguments from the back.
        app.parse(std::vector<std::string>(arguments.rbegin(), arguments.rend()));
    } catch (const CLI::Success& request) {
        app.exit(request, console.out, console.err);
    } catch (const CLI::ParseError& error) {
        return fail(console, kExitBadUsage, usageMessage(app, error));
    } catch (const std::bad_alloc&) {
        return fail(console, kExitBadInput, kNotEnoughMemory);
    } catch (const std::exception& error) {
        return fail(console, kExitBadInput, error.what());
    }
    return console.out.flush() ? 0 : fail(console, kExitBadInput, "the output could not be written");
}

}  // namespace boxwood::app
