#include "core/hosts/protocol/dialect.h"
#include "core/system/transport/remote_shell.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

namespace cyano::agents {

namespace {

QByteArray word(const QString &text)
{
    return transport::shellQuoted(text).toUtf8();
}

/// As a format of printf, which is built into the shell and can write any byte.
QByteArray format(const QByteArray &bytes)
{
    QByteArray text = "'";
    text.reserve(bytes.size() + 2);
    for (const char character : bytes) {
        const auto byte = uchar(character);
        if (byte == '\n' || (byte >= ' ' && byte <= '~' && byte != '\'' && byte != '\\' && byte != '%'))
            text += character;
        else
            text.append('\\')
                .append(char('0' + byte / 64))
                .append(char('0' + byte / 8 % 8))
                .append(char('0' + byte % 8));
    }
    return text + '\'';
}

/// One line, which sets `home` to a new agent's folder and `owner` to the user whom root is to hand it to.
QByteArray locateNew(const Placement &placement)
{
    // cloud-init sets no HOME.
    QByteArray line = R"sh(owner=; [ -n "$HOME" ] || eval "export HOME=~$(id -un)"; base=$HOME; )sh";
    static const QRegularExpression plainName(R"(\A[A-Za-z_][\w.-]*\z)");
    if (placement.user != u"root" && plainName.match(placement.user).hasMatch()) {
        const QByteArray user = placement.user.toLatin1();
        line += "if [ \"$(id -u)\" = 0 ] && id " + user + " >/dev/null 2>&1; then owner=" + user + "; base=~"
                + user + "; fi; ";
    }
    const QByteArray name = (placement.isTransient ? ".cyanotype-" : "") + placement.name.toLatin1();
    const QString &folder = placement.baseFolder;
    if (folder.isEmpty() && placement.isTransient)
        return line + "[ -w \"$base\" ] || base=/tmp; home=$base/" + name;
    if (folder.isEmpty())
        return line + "home=$base/.cyanotype/" + name;
    if (folder.startsWith(u'/'))
        return line + "home=" + word(QDir::cleanPath(folder)) + '/' + name;
    return line + "home=$base/" + word(folder.startsWith(u'~') ? folder.section(u'/', 1) : folder) + '/'
           + name;
}

/// The same, but an agent that is installed stays in its folder. Another user is refused unless that is gone.
QByteArray locate(const Placement &placement)
{
    if (placement.installedAs.isEmpty() || placement.installedIn.isEmpty())
        return locateNew(placement);
    return locateNew(placement) + "; was=" + word(placement.installedAs)
           + " at=" + word(placement.installedIn)
           + R"sh( now=${owner:-$(id -un)}; if [ "$now" = "$was" ] || [ -O "$at" ]; then home=$at; )sh"
             R"sh(else case $(LC_ALL=C ls -d "$at" 2>&1) in *"No such file"*) ;; *) )sh"
             R"sh(echo "The agent was installed as $was, in $at, and this login is $now. Log in as $was." >&2; )sh"
             R"sh(exit 1;; esac; fi)sh";
}

QByteArray hereDocument(const QByteArray &arguments, const QByteArray &content)
{
    return "put " + arguments + " <<'CYANO_FILE'\n" + content + "CYANO_FILE\n";
}

QString download(const QString &action, const DialBack &dial, const QString &options = "-fsSgk")
{
    return QStringLiteral("curl %6 --noproxy %1 --retry 60 --retry-delay 5 --retry-connrefused "
                          "--connect-timeout 10 --pinnedpubkey sha256//%2 https://%3/v1/%4/%5")
        .arg(QUrl("https://" + dial.address).host(), dial.keyPin, dial.address, action, dial.token, options);
}

QString intoShell(const DialBack &dial)
{
    return " | " + (dial.label.isEmpty() ? QString() : QString("CYANO_MACHINE=" + dial.label + u' ')) + "sh";
}

/// Runs the curl in its arguments again while its status says that the connection broke, and prints only a
/// whole download. curl's own --retry-all-errors is too new for many images, and would also repeat a refusal.
constexpr char persist[] =
    R"sh(n=0;until s=$("$@");do case $?:$((n+=1)) in *:60)exit 1;;)sh"
    R"sh(18:*|35:*|5[256]:*)sleep $((n<5?n:5));;*)exit 1;;esac;done;printf '%s\n' "$s")sh";

class PosixDialect : public Dialect
{
public:
    QByteArray agentScript() const override
    {
        QByteArray script;
        for (const char *part : {"common", "job", "steps", "family", "downloads", "transient", "dial",
                                 "service", "relay", "main"})
            script += builtIn(QByteArray("agent/").append(part).append(".sh").constData());
        return script;
    }

    QByteArray installer(const Placement &placement, const DialBack &dial) const override
    {
        const QString failureUrl = dial.token.isEmpty()
                                       ? QString()
                                       : QString("https://" + dial.address + "/v1/failed/" + dial.token);
        // A function is read to its end before any of it runs, so a download that is cut short does nothing.
        QByteArray script = "install_agent() {\nset -e\n" + builtIn("install.sh")
                            + "name=" + word(placement.name) + " service=" + word(placement.service)
                            + " transient=" + (placement.isTransient ? "yes" : "")
                            + " pin=" + word(dial.keyPin) + " failure_url=" + word(failureUrl) + '\n';
        if (dial.isForEnrolledMachine) {
            script += "read_marks() (\nset +e\n" + builtIn("agent/dial.sh")
                      + "machine_marks\n)\ncheck_machine "
                      + word("https://" + dial.address + "/v1/check/" + dial.token) + '\n';
        }
        script += locate(placement) + "\ncheck_unit\nmake_home\n";
        script += hereDocument("agent.sh", agentScript()) + hereDocument("bin/ctx 755", builtIn("ctx.sh"));
        script +=
            "put settings <<EOF\nname='$name' signal_reset='$(signal_reset)' transient=$transient pin='$pin'\naddress="
            + word(dial.address) + "\nEOF\n";
        if (!dial.token.isEmpty())
            script += hereDocument("token", dial.token.toLatin1() + '\n');
        if (!placement.isTransient)
            script += "start_agent\n";
        return script + "}\ninstall_agent </dev/null; exit\n";
    }

    QByteArray bootReport(const Placement &placement) const override
    {
        return builtIn("install.sh") + locate(placement)
               + "; as_owner /bin/sh \"$home/agent.sh\" booted </dev/null; exit\n";
    }

    QString command(const QString &action, const DialBack &dial) const override
    {
        // A refusal is a script that says why. Every script exits, so `false` is reached only if none came.
        return download(action, dial, "-sSgk -w false") + intoShell(dial);
    }

    QString bootCommand(const QString &action, const DialBack &dial) const override
    {
        // Encoded, since the line may stand between quotes of either kind.
        return "echo " + QString::fromLatin1(QByteArray(persist).toBase64()) + " | base64 -d | sh -s "
               + download(action, dial) + intoShell(dial);
    }

    QString releasedBootCommand(const QString &action, const DialBack &dial) const override
    {
        return download(action, dial) + intoShell(dial);
    }

    QByteArray userData(const DialBack &dial) const override
    {
        // The exit is so that cloud-init reports a download that fails.
        return "#!/bin/sh\npersist() (" + QByteArray(persist) + ")\n(persist "
               + download("install", dial).toUtf8() + " || echo exit 1)" + intoShell(dial).toUtf8() + '\n';
    }

    QString relayCommand(const Placement &placement) const override
    {
        const QByteArray script =
            locate(placement) + "; mark=cyanotype-" + word(placement.name)
            + R"sh(; echo; echo cyano ok 0; read -r size || exit; )sh"
              R"sh([ "$size" = 0 ] || { head -c "$size" | /bin/sh >&2 || exit; echo cyano ok 0; }; )sh"
              R"sh([ -f "$home/agent.sh" ] && exec /bin/sh "$home/agent.sh" relay; )sh"
              // The downloads of an agent whose folder is lost may hold secrets. See downloads.sh.
              R"sh(read -r verb && [ "$verb" = remove ] && for entry in /var/tmp/"$mark".*; do )sh"
              R"sh(outer=$(cd -P "$entry" 2>/dev/null && pwd); case ${outer##*/} in "$mark".*) )sh"
              R"sh([ -O "$outer" ] && rm -rf "$outer" "$entry";; esac; done; exit 44)sh";
        return "/bin/sh -c " + transport::shellQuoted(QString::fromUtf8(script));
    }

    QByteArray encodeBody(const QByteArray &bytes) const override { return bytes; }
    QByteArray decodeBody(const QByteArray &bytes) const override { return bytes; }

    std::pair<QString, QByteArray> script(const QString &name, const QByteArray &content) const override
    {
        return {name, content};
    }

    QByteArray put(const QString &path, const QByteArray &bytes) const override
    {
        return "put " + word(path) + ' ' + format(bytes) + '\n';
    }

    QByteArray fetch(const QString &path, const QByteArray &key, qint64 pieces, qint64 size) const override
    {
        return "fetch " + word(path) + ' ' + key + ' ' + QByteArray::number(pieces) + ' '
               + QByteArray::number(size) + '\n';
    }

    QByteArray allowRunning(const QString &path) const override { return "chmod u+x " + word(path) + '\n'; }

    QByteArray makeFolder(const QString &path) const override { return "mkdir -p " + word(path) + '\n'; }

    QByteArray setMode(const QString &path, int mode) const override
    {
        return "chmod " + QByteArray::number(mode, 8) + ' ' + word(path) + '\n';
    }

    QByteArray answer(const QString &call, char status) const override
    {
        return "answer " + word(call) + ' ' + status + '\n';
    }

    QByteArray attempt(const QByteArrayList &steps, const QByteArray &then,
                       const QByteArray &otherwise) const override
    {
        QByteArray text = "if :";
        for (const QByteArray &step : steps)
            text += " && " + step.chopped(1);
        return text + "; then\n" + then + "else\n" + otherwise + "fi\n";
    }

    QByteArray begin(const ScriptStart &start) const override
    {
        QByteArray steps;
        // The shell has read the whole group before it empties the file, which holds the inputs.
        QByteArray run = "{\ntrue >\"$0\"\n";
        const auto refuse = [&](const QByteArray &words, const QByteArray &status) {
            return "{ printf '\\0%s cannot " + words + "\\n' " + word(start.jobFolder.section(u'/', -1))
                   + "; exit " + status + "; }\n";
        };
        if (!start.isPython)
            run += "[ -x " + word(start.agentFolder + "/bin/ctx") + " ] || " + refuse("noexec", "126");
        run += "cd " + word(start.workingFolder) + " || exit\n";
        QByteArray oddVariables;
        for (const auto &[name, value] : start.variables) {
            if (isShellName(name))
                run += "command export " + word(name + u'=' + value) + '\n';
            else
                oddVariables += word(name + u'=' + value) + ' ';
        }
        run += "unset CTX_SOCKET_URL\nexport CYANO_JOB=" + word(start.jobFolder)
               + " PATH=" + word(start.agentFolder + "/bin") + ":\"$PATH\"\n";

        QByteArray line = start.prefix.toUtf8() + ' ' + word(start.file) + ' ' + start.arguments.toUtf8();
        if (start.isPython) {
            run += "command -v \"${CYANO_PYTHON:-python3}\" >/dev/null || " + refuse("python", "127");
            line = "\"${CYANO_PYTHON:-python3}\" -B -u " + word(start.file);
        } else if (!start.hiddenCommand.isEmpty()) {
            const QByteArray env =
                oddVariables.isEmpty() ? QByteArray() : QByteArray("env -- " + oddVariables);
            steps = put(start.jobFolder + "/arguments",
                        "cyano_env=" + word(QString::fromUtf8(env)) + '\n' + start.hiddenCommand.toUtf8());
            line = R"(/bin/sh "$CYANO_JOB/arguments")";
        }
        run += QByteArray(start.keepsOutput ? "" : "exec >/dev/null\n")
               + (start.keepsErrors ? "" : "exec 2>/dev/null\n");
        // A shell cannot set those itself.
        if (!oddVariables.isEmpty())
            line = "env -- " + oddVariables + line;
        run += (start.prefix.isEmpty() && start.arguments.isEmpty() ? "exec " : "") + line + "\n\n}\n";
        return steps + put(start.jobFolder + "/run", run) + "begin\n";
    }

    QByteArray finish() const override { return "finish\n"; }

    QByteArray reboot(const QString &command) const override { return "reboot_host " + word(command) + '\n'; }

    QByteArray share(const Sharing &sharing) const override
    {
        return "share " + word(sharing.folder) + ' ' + word(sharing.outerFolder)
               + (sharing.isRendered ? " rendered" : "") + (sharing.isProgram ? " program" : "") + '\n';
    }

    QByteArray explain(const QString &call, const QString &path) const override
    {
        return "explain " + word(call) + ' ' + word(path) + '\n';
    }

    QByteArray claim(const QString &deploymentKey, std::chrono::seconds lease) const override
    {
        return "claim " + word(deploymentKey) + ' ' + QByteArray::number(qint64(lease.count())) + '\n';
    }
};

} // namespace

bool isShellName(const QString &name)
{
    static const QRegularExpression identifier(R"(\A[A-Za-z_]\w*\z)");
    return identifier.match(name).hasMatch();
}

const Dialect &posixDialect()
{
    static const PosixDialect dialect;
    return dialect;
}

} // namespace cyano::agents
