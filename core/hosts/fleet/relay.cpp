#include "core/hosts/fleet/relay.h"

#include "core/base/tr.h"
#include "core/hosts/protocol/dialect.h"

#include <QRegularExpression>

namespace cyano::agents {

namespace {

constexpr int notInstalledStatus = 44;
constexpr qsizetype largestResponse = qint64(32) * 1024 * 1024;
constexpr char sudoPrompt[] = "[cyanotype-sudo]";

/// Questions are `WORDS\nBODY`, and responses `cyano STATUS SIZE\nBODY`, strictly in turn.
class Relay : public Channel
{
public:
    Relay(std::shared_ptr<transport::RemoteShell> shell, std::unique_ptr<transport::RemoteCommand> command,
          const Dialect &dialect, QString sudoPassword)
        : m_shell(std::move(shell)),
          m_command(std::move(command)),
          m_dialect(dialect),
          m_sudoPassword(std::move(sudoPassword))
    {
    }

    ~Relay() override { m_command->closeInput(); }

    bool isOpen() const { return m_shell->isOpen(); }

    Reaching<> greet(QByteArray installer)
    {
        co_await response();
        if (installer.isEmpty()) {
            m_command->write("0\n");
            co_return {};
        }
        const QByteArray body = m_dialect.encodeBody(installer);
        m_command->write(QByteArray::number(body.size()) + '\n' + body);
        co_await response();
        co_return {};
    }

    Reaching<Message> ask(Message message) override
    {
        if (message.verb == "order") {
            m_command->write(message.subject + '\n');
        } else if (message.verb == "attach") {
            m_command->write("attach " + message.subject + '\n');
        } else {
            const QByteArray body = m_dialect.encodeBody(message.body);
            m_command->write("turn " + message.subject + ' ' + QByteArray::number(message.turn) + ' '
                             + QByteArray::number(body.size()) + (message.verb == "last" ? " last\n" : "\n")
                             + body);
        }
        co_return co_await response();
    }

private:
    Failure<LinkError> refusal(const QString &otherwise, Retry retry) const
    {
        // Windows PowerShell adds its progress as XML.
        static const QRegularExpression noise("#< CLIXML|<Objs .*</Objs>|"
                                              + QRegularExpression::escape(QString::fromLatin1(sudoPrompt)));
        const QString said = QString::fromUtf8(m_errors).remove(noise).simplified().right(1000);
        return {LinkError(said.isEmpty() ? otherwise : Tr::tr("%1 The host says: %2").arg(otherwise, said),
                          retry)};
    }

    Reaching<> readMore()
    {
        if (m_status == notInstalledStatus) {
            LinkError error(Tr::tr("The agent is not on its host. Reinstall it."), Retry::Useless);
            error.isNotInstalled = true;
            co_return Failure<LinkError>{error};
        }
        if (m_status)
            co_return refusal(Tr::tr("Its shell ended with status %1.").arg(*m_status),
                              Retry::helpsIf(m_hasAnswered || !isOpen()));
        const transport::RemoteOutput more = co_await m_command->read();
        m_input += more.output;
        m_errors = QByteArray(m_errors + more.errors).right(16000);
        m_status = more.status;
        if (m_errors.endsWith(sudoPrompt) && !more.errors.isEmpty()) {
            if (m_sudoPassword.isEmpty())
                co_return Failure<LinkError>{
                    LinkError(Tr::tr("sudo has rejected the password."), Retry::Useless)};
            m_command->write(std::exchange(m_sudoPassword, {}).toUtf8() + '\n');
        }
        co_return {};
    }

    Reaching<Message> response()
    {
        QByteArrayList head;
        // A login script may print anything first.
        while (head.size() != 3 || head.first() != "cyano") {
            while (!m_input.contains('\n') && m_input.size() < largestResponse)
                co_await readMore();
            const qsizetype end = m_input.indexOf('\n');
            head = m_input.left(end).trimmed().split(' ');
            m_input.remove(0, end < 0 ? m_input.size() : end + 1);
        }
        const qsizetype size = head[2].toLongLong();
        if (size < 0 || size > largestResponse)
            co_return Failure<LinkError>{
                LinkError(Tr::tr("It sent a request that is too large."), Retry::Useless)};
        while (m_input.size() < size)
            co_await readMore();
        const QByteArray body = m_dialect.decodeBody(m_input.left(size));
        m_input.remove(0, size);
        if (head[1] == "no")
            co_return refusal(Tr::tr("It is not running."), Retry::Useless);
        m_hasAnswered = m_hasAnswered || !body.isEmpty();
        m_errors.clear();
        const QByteArrayList status = head[1].split(':');
        co_return Message{status.size() == 2 ? "request" : "ok", 0, status.value(1),
                          status.first().toLongLong(), body};
    }

    std::shared_ptr<transport::RemoteShell> m_shell;
    std::unique_ptr<transport::RemoteCommand> m_command;
    const Dialect &m_dialect;
    QString m_sudoPassword;
    QByteArray m_input;
    QByteArray m_errors;
    std::optional<int> m_status;
    /// Beyond its greeting.
    bool m_hasAnswered = false;
};

class RelayLink : public Link
{
public:
    RelayLink(Connect connect, Placement placement, std::optional<Sudo> sudo)
        : m_connect(std::move(connect)), m_placement(std::move(placement)), m_sudo(std::move(sudo))
    {
    }

    Reaching<std::unique_ptr<Channel>> open() override
    {
        std::erase_if(m_idle, [](const auto &idle) { return !static_cast<const Relay &>(*idle).isOpen(); });
        if (!m_idle.empty()) {
            std::unique_ptr<Channel> idle = std::move(m_idle.back());
            m_idle.pop_back();
            co_return idle;
        }
        const std::shared_ptr<transport::RemoteShell> shell = co_await m_connect();
        QByteArray installer;
        if (m_placement.isTransient && !m_isInstalled)
            installer = posixDialect().installer(m_placement, {});
        std::unique_ptr<Channel> relay = co_await openRelay(shell, m_placement, installer, m_sudo);
        m_isInstalled = true;
        co_return relay;
    }

    void keep(std::unique_ptr<Channel> channel) override { m_idle.push_back(std::move(channel)); }

private:
    Connect m_connect;
    Placement m_placement;
    std::optional<Sudo> m_sudo;
    std::vector<std::unique_ptr<Channel>> m_idle;
    bool m_isInstalled = false;
};

QString sudoPrefix(const Sudo &sudo)
{
    const QString asking = sudo.password.isEmpty()
                               ? QString("-n")
                               : QString("-S -p '" + QString::fromLatin1(sudoPrompt) + u'\'');
    return "sudo -H " + asking
           + (sudo.user.isEmpty() ? QString() : QString(" -u " + transport::shellQuoted(sudo.user))) + u' ';
}

} // namespace

Reaching<std::unique_ptr<Channel>> openRelay(std::shared_ptr<transport::RemoteShell> shell,
                                             Placement placement, QByteArray installer,
                                             std::optional<Sudo> sudo)
{
    const Dialect &dialect = Dialect::of(placement.isWindows);
    const QString line = (sudo ? sudoPrefix(*sudo) : QString()) + dialect.relayCommand(placement);
    std::unique_ptr<transport::RemoteCommand> command = co_await shell->start(line);
    auto relay = std::make_unique<Relay>(std::move(shell), std::move(command), dialect,
                                         sudo ? sudo->password : QString());
    co_await relay->greet(std::move(installer));
    co_return std::unique_ptr<Channel>(std::move(relay));
}

std::shared_ptr<Link> makeRelayLink(Connect connect, Placement placement, std::optional<Sudo> sudo)
{
    return std::make_shared<RelayLink>(std::move(connect), std::move(placement), std::move(sudo));
}

} // namespace cyano::agents
