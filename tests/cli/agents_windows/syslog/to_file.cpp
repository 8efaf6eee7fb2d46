// Preloaded into PowerShell, this puts its event log in the file $CYANO_TEST_SYSLOG instead of the machine's
// log.

#include <cstdarg>
#include <cstdio>
#include <cstdlib>

// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming): it replaces glibc's
extern "C" __attribute__((visibility("default"))) void __syslog_chk(int, int, const char *format, ...)
{
    const char *path = std::getenv("CYANO_TEST_SYSLOG");
    std::FILE *file = path ? std::fopen(path, "a") : nullptr;
    if (!file)
        return;
    std::va_list arguments;
    va_start(arguments, format);
    std::vfprintf(file, format, arguments);
    va_end(arguments);
    std::fputc('\n', file);
    std::fclose(file);
}
