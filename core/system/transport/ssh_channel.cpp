#include "core/system/transport/ssh_channel.h"

#include <csignal>

namespace cyano::transport {
namespace {

/// Beyond this the host is made to wait for the reader.
constexpr qsizetype unreadLimit = 1 << 20;

bool failed(ssize_t code)
{
    return code < 0 && code != LIBSSH2_ERROR_EAGAIN;
}

} // namespace

int SshChannel::advance()
{
    int code = 0;
    if (step == Step::Opening)
        code = open();
    if (step == Step::Starting) {
        code = m_ssh.channel_process_startup(m_channel, "exec", 4, command.constData(), uint(command.size()));
        if (code != LIBSSH2_ERROR_EAGAIN)
            step = code == 0 ? Step::Running : Step::Closing;
    }
    if (step == Step::Running && isAbandoned())
        step = Step::Closing;
    if (step == Step::Running)
        code = exchange();
    if (step == Step::Closing && !failed(code) && m_ssh.channel_free(m_channel) != LIBSSH2_ERROR_EAGAIN)
        step = Step::Closed;
    return failed(code) ? code : 0;
}

int SshChannel::open()
{
    m_channel = port ? m_ssh.channel_direct_tcpip_ex(m_session, command.constData(), port, "127.0.0.1", 22)
                     : m_ssh.channel_open_ex(m_session, "session", 7, LIBSSH2_CHANNEL_WINDOW_DEFAULT,
                                             LIBSSH2_CHANNEL_PACKET_DEFAULT, nullptr, 0);
    if (m_channel) {
        step = port || isAbandoned() ? Step::Running : Step::Starting;
        return 0;
    }
    const int code = m_ssh.session_last_errno(m_session);
    if (code != LIBSSH2_ERROR_EAGAIN)
        step = Step::Closed;
    return code;
}

int SshChannel::send()
{
    while (!input.isEmpty()) {
        const ssize_t sent = m_ssh.channel_write_ex(m_channel, 0, input.constData(), input.size());
        if (sent <= 0)
            return int(sent);
        input.remove(0, sent);
    }
    if (!isInputComplete || m_hasSentEnd)
        return 0;
    const int code = m_ssh.channel_send_eof(m_channel);
    m_hasSentEnd = code == 0;
    return code;
}

int SshChannel::receive(int stream, QByteArray &buffer)
{
    char chunk[1 << 16];
    while (buffer.size() < unreadLimit) {
        const ssize_t size = m_ssh.channel_read_ex(m_channel, stream, chunk, sizeof chunk);
        if (size <= 0)
            return int(size);
        buffer.append(chunk, size);
    }
    return 0;
}

int SshChannel::exchange()
{
    int code = receive(0, unread.output);
    if (!failed(code))
        code = receive(SSH_EXTENDED_DATA_STDERR, unread.errors);
    if (!failed(code))
        code = send();
    if (failed(code) || m_ssh.channel_eof(m_channel) != 1)
        return code;
    // The exit status may follow the end of the output. A tunnel has none to wait for.
    code = port ? 0 : m_ssh.channel_wait_closed(m_channel);
    if (code == 0) {
        unread.status = exitStatus();
        step = Step::Closing;
    }
    return code;
}

int SshChannel::exitStatus() const
{
    char *name = nullptr;
    m_ssh.channel_get_exit_signal(m_channel, &name, nullptr, nullptr, nullptr, nullptr, nullptr);
    if (!name)
        return m_ssh.channel_get_exit_status(m_channel);
    // The names of RFC 4254.
    static const QMap<QByteArray, int> numbers{
        {"ABRT", SIGABRT}, {"ALRM", SIGALRM}, {"FPE", SIGFPE},   {"HUP", SIGHUP},   {"ILL", SIGILL},
        {"INT", SIGINT},   {"KILL", SIGKILL}, {"PIPE", SIGPIPE}, {"QUIT", SIGQUIT}, {"SEGV", SIGSEGV},
        {"TERM", SIGTERM}, {"USR1", SIGUSR1}, {"USR2", SIGUSR2}};
    const int number = numbers.value(name, 127);
    free(name);
    return 128 + number;
}

} // namespace cyano::transport
