#include "core/hosts/fleet/user_data.h"

#include "core/deployment/engine/call.h"
#include "core/hosts/listener/enrolment.h"
#include "core/hosts/protocol/windows_user_data.h"
#include "core/hosts/registry/config.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QRegularExpression>

namespace cyano::agents {

namespace {

/// What cloud-init takes a part for, by its first line. It does that itself for `text/plain`, but
/// cloudbase-init does not.
QByteArray typeOf(const QByteArray &part)
{
    const std::initializer_list<std::pair<const char *, const char *>> types = {
        {"#cloud-config-archive", "text/cloud-config-archive"},
        {"#cloud-config-jsonp", "text/cloud-config-jsonp"},
        {"#cloud-config", "text/cloud-config"},
        {"#!", "text/x-shellscript"},
        {"#ps1", "text/x-shellscript"},
        {"rem cmd", "text/x-shellscript"},
        {"<powershell>", "text/x-shellscript"},
        {"<script>", "text/x-shellscript"},
        {"\x1f\x8b", "application/x-gzip"},
    };
    for (const auto &[start, type] : types) {
        if (part.startsWith(start))
            return type;
    }
    return "text/plain";
}

/// With its headers.
QByteArray asPart(QByteArray content, const char *prefix)
{
    if (content.startsWith("\xEF\xBB\xBF"))
        content.remove(0, 3);
    static const QRegularExpression headers(R"(\A(?:[\w-]+:.*\n(?:[ \t].*\n)*)*?Content-Type:)",
                                            QRegularExpression::CaseInsensitiveOption);
    if (headers.match(QString::fromLatin1(content.left(2000))).hasMatch())
        return content;
    if (content.startsWith("#!") && content.left(content.indexOf('\n')).endsWith('\r'))
        content.replace("\r\n", "\n");
    // cloud-init runs scripts in the order of their names, `runcmd` among them. cloudbase-init goes by the
    // suffix.
    const QByteArray name = prefix
                            + QByteArray(content.startsWith("#ps1")      ? ".ps1"
                                         : content.startsWith("rem cmd") ? ".cmd"
                                                                         : "");
    const QByteArray head = "Content-Type: " + typeOf(content) + "; charset=\"utf-8\"\n"
                            + "Content-Disposition: attachment; filename=\"" + name + "\"\n";
    if (std::ranges::all_of(content, [](char byte) { return uchar(byte) < 0x80 && byte != 0; }))
        return head + '\n' + content;
    const QByteArray encoded = content.toBase64();
    QByteArray lines;
    for (qsizetype at = 0; at < encoded.size(); at += 76)
        lines += encoded.mid(at, 76) + '\n';
    return head + "Content-Transfer-Encoding: base64\n\n" + lines;
}

QByteArray multipartOf(const QByteArrayList &parts)
{
    const QByteArray boundary =
        "cyanotype-" + QCryptographicHash::hash(parts.join(), QCryptographicHash::Sha256).toHex().left(24);
    QByteArray all = "Content-Type: multipart/mixed; boundary=\"" + boundary + "\"\nMIME-Version: 1.0\n";
    for (const QByteArray &part : parts)
        all += "\n--" + boundary + '\n' + part;
    return all + "\n--" + boundary + "--\n";
}

} // namespace

QByteArray mergeUserData(const QByteArray &first, const QByteArray &second)
{
    if (first.trimmed().isEmpty() || second.trimmed().isEmpty())
        return first.trimmed().isEmpty() ? second : first;
    return multipartOf({asPart(first, "first"), asPart(second, "zz-last")});
}

QByteArray userDataWithInstaller(const QByteArray &own, bool isWindows, const DialBack &dial)
{
    // The user's own comes first, since it may set up the network or the agent's account.
    const QByteArray installer = Dialect::of(isWindows).userData(dial);
    if (!isWindows || own.trimmed().isEmpty())
        return mergeUserData(own, installer);
    return multipartOf({asPart(windowsInstallAfterReboot(dial), "after-reboot"), asPart(own, "first"),
                        asPart(installer, "zz-last")});
}

Result<QByteArray> userDataWithAgent(engine::Call &call, const QByteArray &own)
{
    const workflow::Topology &topology = call.deployment().topology;
    const model::Instance *host = topology.find(topology.find(call.task().actorId())->hostId);
    const QString method = host ? workflow::agentInstallMethod(topology.nodeOf(*host)) : QString();
    if (method != u"init_script" && method != u"plugin")
        return own;
    Registry registry;
    const Result<AgentConfig> config = AgentConfig::read(call.deployment(), *host, call.evaluator());
    const Result<DialBack> dial =
        config ? inviteHost(registry, *config, QCoreApplication::applicationDirPath()) : config.failure();
    if (!dial)
        return dial.failure();
    return userDataWithInstaller(own, config->placement.isWindows, *dial);
}

Result<Value> initScriptFor(engine::Call &call)
{
    const Result<QByteArray> script = userDataWithAgent(call, {});
    if (!script)
        return script.failure();
    return script->isEmpty() ? Value() : Value(QString::fromUtf8(*script));
}

} // namespace cyano::agents
