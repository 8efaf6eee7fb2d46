#include "core/system/platform/terminal.h"

#include <fcntl.h>
#include <termios.h>
#include <unistd.h>

namespace cyano::platform {

bool isTerminal(FILE *stream)
{
    return ::isatty(::fileno(stream)) != 0;
}

QByteArray withoutEcho(const std::function<QByteArray()> &read)
{
    termios usual = {};
    ::tcgetattr(STDIN_FILENO, &usual);
    termios quiet = usual;
    quiet.c_lflag &= ~tcflag_t(ECHO);
    ::tcsetattr(STDIN_FILENO, TCSANOW, &quiet);
    QByteArray typed = read();
    ::tcsetattr(STDIN_FILENO, TCSANOW, &usual);
    return typed;
}

void reserveStandardStreams()
{
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (::fcntl(stream, F_GETFD) < 0)
            ::open("/dev/null", O_RDONLY);
    }
}

} // namespace cyano::platform
