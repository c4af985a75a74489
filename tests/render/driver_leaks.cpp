// Keeps LeakSanitizer to Boxwood's own leaks.
#ifdef __linux__

/// Graphics drivers keep memory in their globals, which would seem lost if they were unloaded.
extern "C" int dlclose(void* /*library*/) noexcept {
    return 0;
}

/// The validation layer leaks some of its own records. A Vulkan object that Boxwood leaks is still reported, by the
/// layer.
extern "C" const char* __lsan_default_suppressions() {  // NOLINT: the name is the sanitizer's
    return "leak:libVkLayer_khronos_validation.so";
}

#endif
