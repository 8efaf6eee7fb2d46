#include "core/hosts/scripts/likely_writes.h"

namespace cyano::scripts {

QStringList endsChangedBy(QString script)
{
    // Reading the other end's address is what most of these scripts do, and many may do it at once.
    static const QRegularExpression onlyReads(
        R"((\$\(|`)\s*ctx\s+(-j\s+)?(source|target)\s+instance\b(?![^)`\n]*\bpop\b))"
        R"(|(source|target)[ .]instance[ .](id|index|host.ip|relationships|scaling.groups)\b)"
        R"(|(source|target)\.instance\.runtime_properties)"
        R"((\.get\(|(\[[^\]\n]*\])++(?!\s*[-+|]?=[^=]|\.(append|extend|insert|remove|pop|update|setdefault)\b)))");
    static const QRegularExpression mention(R"(\b(source|target)(\s+|\.)instance\b)");
    QStringList ends;
    for (const QRegularExpressionMatch &match : mention.globalMatch(script.remove(onlyReads)))
        ends.append(match.captured(1));
    ends.removeDuplicates();
    return ends;
}

QSet<QString> LikelyWrites::operator()(const model::Task &task, const engine::Site &site)
{
    const QString path = site.inputs["script_path"].string();
    const QString source = site.inputs["script_source"].string();
    const QString key = path.isEmpty() ? source : site.resourceFile(path);
    if (!m_ends.contains(key)) {
        constexpr qint64 longest = qint64(1024) * 1024;
        QFile file(site.resourceFile(path));
        const bool isFile = !path.isEmpty() && file.open(QIODevice::ReadOnly);
        m_ends.insert(key, endsChangedBy(isFile ? QString::fromUtf8(file.read(longest)) : source));
    }
    QSet<QString> ids;
    for (const QString &end : m_ends.value(key))
        ids.insert(end == u"source" ? task.instanceId : task.link.targetId);
    return ids;
}

} // namespace cyano::scripts
