// The messages of errors hold only text and whole numbers. This keeps the code that prints floats, 2 kB of the
// download, from being linked.
#include <stdarg.h>  // NOLINT(modernize-deprecated-headers): it is linted without a C++ library
#include <stddef.h>  // NOLINT(modernize-deprecated-headers)

extern "C" {

int vsniprintf(char* text, size_t size, const char* format, va_list values);

int snprintf(char* text, size_t size, const char* format, ...) {
    va_list values;
    va_start(values, format);
    const int length = vsniprintf(text, size, format, values);
    va_end(values);
    return length;
}
}
