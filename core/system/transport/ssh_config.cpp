#include "core/system/transport/ssh_config.h"

#include "core/base/tr.h"
#include "core/system/platform/user.h"
#include "core/system/transport/remote_socket.h"
#include "core/system/transport/ssh_helper.h"

#include <QCryptographicHash>
#include <QDeadlineTimer>
#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QUrl>

namespace cyano::transport {
namespace {

/// By lower-case name, as `ssh -G` prints them.
using SshOptions = QMap<QString, QStringList>;
/// What each `%x` stands for.
using SshTokens = QMap<QChar, QString>;

QString userSshFolder()
{
    return QDir::homePath() + "/.ssh/";
}

/// ssh looks in the account's home whatever HOME says, while Cyanotype follows HOME.
bool isHomeMoved()
{
    return QFileInfo(QDir::homePath()) != QFileInfo(platform::accountHome());
}

QStringList defaultIdentityFiles()
{
    return {userSshFolder() + "id_rsa", userSshFolder() + "id_ecdsa", userSshFolder() + "id_ed25519"};
}

/// Whether it may stand unquoted in a ProxyCommand or a `Match exec`, which are given to a shell.
bool isPlainWord(const QString &word)
{
    static const QRegularExpression plain(R"(\A[\w:][\w.:%@+-]*\z)",
                                          QRegularExpression::UseUnicodePropertiesOption);
    return plain.match(word).hasMatch();
}

Remote<SshOptions> askSshForOptions(SshLogin login)
{
    QStringList arguments{"-G", "-T"};
    if (isHomeMoved())
        arguments << "-F" << userSshFolder() + "config";
    if (isPlainWord(login.user))
        arguments << "-l" << login.user;
    if (login.port != 0)
        arguments << "-p" << QString::number(login.port);

    Wakeup changed;
    SshHelper ssh;
    changed.wakeOn(&ssh, &QProcess::stateChanged);
    ssh.setStandardInputFile(QProcess::nullDevice());
    ssh.start("ssh", arguments << "--" << login.host);
    const QDeadlineTimer deadline(login.timeout);
    while (ssh.isRunning()) {
        if (deadline.hasExpired())
            co_return connectionFailure(login, RemoteError::Cause::Unreachable,
                                        Tr::tr("'ssh -G' did not read the SSH configuration in time."));
        changed.wakeAfter(std::chrono::milliseconds(deadline.remainingTime()));
        co_await changed.next();
    }
    if (ssh.error() != QProcess::UnknownError || ssh.exitCode() != 0)
        co_return badSettings(login,
                              Tr::tr("'ssh -G' cannot read the SSH configuration: %1").arg(ssh.complaint()));

    SshOptions options;
    for (const QString &line : QString::fromUtf8(ssh.readAllStandardOutput()).split(u'\n'))
        options[line.section(u' ', 0, 0)].append(line.section(u' ', 1));
    co_return options;
}

QString withTokens(const QString &text, const SshTokens &tokens)
{
    QString result;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const bool isToken = text[at] == u'%' && at + 1 < text.size() && tokens.contains(text[at + 1]);
        result += isToken ? tokens.value(text[++at]) : QString(text[at]);
    }
    return result;
}

QString expandedPath(QString path, const SshTokens &tokens)
{
    static const QRegularExpression variable(R"(\$\{(\w+)\})");
    path = withTokens(path, tokens);
    for (const QRegularExpressionMatch &match : variable.globalMatch(QString(path)))
        path.replace(match.captured(), qEnvironmentVariable(qPrintable(match.captured(1))));
    if (path.startsWith(u"~/"))
        return QDir::homePath() + path.mid(1);
    // ssh has expanded some itself.
    const QString accountFolder = platform::accountHome() + "/.ssh/";
    return path.startsWith(accountFolder) ? QString(userSshFolder() + path.mid(accountFolder.size())) : path;
}

SshTokens tokensOf(const SshConfig &config, const SshLogin &login)
{
    const QString here = QSysInfo::machineHostName();
    const QString port = QString::number(config.port);
    const QByteArray connection = QString(here + config.hostName + port + config.user).toUtf8();
    return {
        {u'%', "%"},
        {u'C', QString::fromLatin1(QCryptographicHash::hash(connection, QCryptographicHash::Sha1).toHex())},
        {u'd', QDir::homePath()},
        {u'h', config.hostName},
        {u'k', config.hostKeyAlias.isEmpty() ? login.host : config.hostKeyAlias},
        {u'L', here.section(u'.', 0, 0)},
        {u'l', here},
        {u'n', login.host},
        {u'p', port},
        {u'r', config.user},
        {u'u', platform::userName()}};
}

std::shared_ptr<const SshLogin> jumpHostsOf(const QString &proxyJump, const SshLogin &login)
{
    std::shared_ptr<const SshLogin> last;
    for (QString written : proxyJump.split(u',', Qt::SkipEmptyParts)) {
        written.remove("ssh://");
        const QUrl place("ssh://" + written.section(u'@', -1));
        auto hop = std::make_shared<SshLogin>();
        // As written, since QUrl lowers the case and `Host` does not.
        hop->host = written.section(u'@', -1).section(u':', 0, place.port() < 0 ? -1 : -2);
        hop->host.remove(u'[').remove(u']');
        hop->port = place.port(0);
        hop->user = written.contains(u'@') ? written.section(u'@', 0, -2) : QString();
        hop->timeout = login.timeout;
        hop->jump = std::move(last);
        last = std::move(hop);
    }
    return last;
}

void takeFiles(SshConfig &config, const SshOptions &options, const SshTokens &tokens)
{
    const auto paths = [&](QStringList written) {
        written.removeAll("none");
        for (QString &path : written)
            path = expandedPath(path, tokens);
        return written;
    };
    const QStringList identities = options.value("identityfile");
    config.identityFiles = paths(identities);
    config.hasDefaultIdentities =
        identities.contains("~/.ssh/id_rsa") && identities.contains("~/.ssh/id_ecdsa_sk");
    config.certificateFiles = paths(options.value("certificatefile"));

    // Several share a line, and are not quoted.
    static const QRegularExpression between(" (?=[/~]|none$)");
    const QStringList lines = options.value("userknownhostsfile") + options.value("globalknownhostsfile");
    config.knownHostsFiles = paths(lines.join(u' ').split(between));

    const QString agent = options.value("identityagent").value(0, "SSH_AUTH_SOCK");
    if (agent.startsWith(u'$') && !agent.startsWith(u"${"))
        config.agentSocket = qEnvironmentVariable(qPrintable(agent.mid(1)));
    else if (agent != u"SSH_AUTH_SOCK")
        config.agentSocket = paths({agent}).value(0);
}

} // namespace

bool hasSshConfig()
{
    return QFileInfo::exists(userSshFolder() + "config");
}

bool hasSshKeys()
{
    return hasSshConfig() || qEnvironmentVariableIsSet("SSH_AUTH_SOCK")
           || std::ranges::any_of(defaultIdentityFiles(),
                                  [](const QString &path) { return QFileInfo::exists(path); });
}

Remote<SshConfig> SshConfig::read(SshLogin login)
{
    SshConfig config{.hostName = login.host,
                     .port = login.port == 0 ? 22 : login.port,
                     .user = login.user,
                     .identityFiles = defaultIdentityFiles(),
                     .agentSocket = qEnvironmentVariable("SSH_AUTH_SOCK"),
                     .knownHostsFiles = {userSshFolder() + "known_hosts", "/etc/ssh/ssh_known_hosts"}};
    if (login.host.isEmpty() || config.port < 1 || config.port > 65535)
        co_return config;
    if (!isPlainWord(login.host))
        co_return badSettings(login, Tr::tr("That is neither a host's name nor an address."));
    const bool hasOwnFile = hasSshConfig();
    if (!hasOwnFile && (isHomeMoved() || QStandardPaths::findExecutable("ssh").isEmpty()))
        co_return config;

    const SshOptions options = co_await askSshForOptions(login);
    const auto option = [&](const char *name) { return options.value(QLatin1StringView(name)).value(0); };
    config.hostName = option("hostname");
    config.port = option("port").toInt();
    if (config.user.isEmpty() && hasOwnFile)
        config.user = option("user");
    config.identitiesOnly = option("identitiesonly") == u"yes";
    config.hostKeyAlias = option("hostkeyalias");
    config.refusesUnknownHosts = option("stricthostkeychecking") == u"true";
    const SshTokens tokens = tokensOf(config, login);
    takeFiles(config, options, tokens);
    if (login.jump)
        co_return config;

    config.jump = jumpHostsOf(withTokens(option("proxyjump"), tokens), login);
    const QString command = option("proxycommand");
    if (!command.isEmpty() && option("proxyusefdpass") == u"yes")
        co_return badSettings(login,
                              Tr::tr("Its ProxyCommand needs ProxyUseFdpass, which is not supported."));
    if (command.contains(u"%r") && !isPlainWord(config.user))
        co_return badSettings(login, Tr::tr("The user's name is not safe to put in its ProxyCommand."));
    config.proxyCommand = withTokens(command, tokens);
    co_return config;
}

} // namespace cyano::transport
