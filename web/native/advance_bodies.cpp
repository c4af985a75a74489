// JavaScript cannot make a pointer to a function, so the one callback that the package needs is an import.
#include <boxwood/boxwood.h>

extern "C" {

__attribute__((import_module("env"), import_name("beforeStep"))) void beforeStep(void* context);

int32_t webAdvanceBodies(BwWorld world, float seconds) {
    return bwWorldAdvanceBodies(world, seconds, beforeStep, nullptr);
}
}
