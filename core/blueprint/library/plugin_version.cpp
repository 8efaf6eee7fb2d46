#include "core/blueprint/library/plugin_version.h"

#include "core/base/tr.h"

#include <QRegularExpression>

#include <algorithm>
#include <limits>

namespace cyano::library {

namespace {

enum Phase { Development, Alpha, Beta, Candidate, Final };

Phase phaseNamed(const QString &name)
{
    return name.startsWith(u'a') ? Alpha : name.startsWith(u'b') ? Beta : Candidate;
}

} // namespace

PluginVersion::PluginVersion(const QString &text) : m_text(text)
{
    static const QRegularExpression pattern(
        R"(^v?(?:(?<epoch>\d+)!)?(?<release>\d+(?:\.\d+)*))"
        R"((?:[-_.]?(?<phase>alpha|a|beta|b|preview|pre|c|rc)[-_.]?(?<pre>\d*))?)"
        R"((?:(?:-(?=\d)|[-_.]?(?:post|rev|r)[-_.]?)(?<post>\d*))?)"
        R"((?:[-_.]?dev[-_.]?(?<dev>\d*))?(?:\+[a-z0-9._-]+)?$)");
    const QRegularExpressionMatch match = pattern.match(text.toLower());
    if (!match.hasMatch())
        return;

    const auto number = [&](QStringView name) { return match.capturedView(name).toLongLong(); };
    m_epoch = number(u"epoch");
    for (const QStringView part : match.capturedView(u"release").split(u'.'))
        m_release.append(part.toLongLong());
    const bool isDev = match.hasCaptured(u"dev");
    m_isPostRelease = match.hasCaptured(u"post");
    m_isPreRelease = isDev || match.hasCaptured(u"phase");
    Phase phase = isDev && !m_isPostRelease ? Development : Final;
    if (match.hasCaptured(u"phase"))
        phase = phaseNamed(match.captured(u"phase"));
    m_suffix = {phase, number(u"pre"), m_isPostRelease ? number(u"post") : -1,
                isDev ? number(u"dev") : std::numeric_limits<qint64>::max()};
}

bool PluginVersion::startsAs(const PluginVersion &other, qsizetype count) const
{
    for (qsizetype i = 0; i < count; ++i) {
        if (m_release.value(i) != other.m_release.value(i))
            return false;
    }
    return m_epoch == other.m_epoch;
}

std::strong_ordering PluginVersion::operator<=>(const PluginVersion &other) const
{
    if (isValid() != other.isValid())
        return isValid() <=> other.isValid();
    if (!isValid())
        return m_text.compare(other.m_text) <=> 0;
    if (m_epoch != other.m_epoch)
        return m_epoch <=> other.m_epoch;
    for (qsizetype i = 0; i < std::max(m_release.size(), other.m_release.size()); ++i) {
        if (m_release.value(i) != other.m_release.value(i))
            return m_release.value(i) <=> other.m_release.value(i);
    }
    return m_suffix <=> other.m_suffix;
}

Result<VersionSpecifier> VersionSpecifier::parse(const QString &text)
{
    VersionSpecifier specifier;
    if (text.trimmed().isEmpty())
        return specifier;
    for (const QString &written : text.split(u',')) {
        QString rest = written.trimmed();
        const auto comparisons = {u"===", u"==", u"!=", u"~=", u"<=", u">=", u"<", u">", u""};
        QString comparison = QStringView(*std::ranges::find_if(comparisons, [&](QStringView start) {
                                 return rest.startsWith(start);
                             })).toString();
        rest = rest.mid(comparison.size()).trimmed();
        if (comparison.isEmpty())
            comparison = "===";
        const bool isPrefix = rest.endsWith(u".*") && (comparison == u"==" || comparison == u"!=");
        const PluginVersion version(isPrefix ? rest.chopped(2) : rest);

        const bool isWellFormed = comparison == u"==="
                                      ? !rest.isEmpty() && rest.front().isLetterOrNumber()
                                      : version.release().size() >= (comparison == u"~=" ? 2 : 1);
        if (!isWellFormed)
            return fail(Tr::tr("'%1' is not a version or a range such as >=3.2,<4.").arg(text.trimmed()));
        specifier.m_clauses.append({comparison, version, isPrefix});
    }
    return specifier;
}

bool VersionSpecifier::Clause::allows(const PluginVersion &candidate) const
{
    if (comparison == u"===")
        return candidate.text().compare(version.text(), Qt::CaseInsensitive) == 0;
    if (!candidate.isValid())
        return false;
    const qsizetype length = version.release().size();
    if (comparison == u"==" || comparison == u"!=")
        return (isPrefix ? candidate.startsAs(version, length) : candidate == version)
               == (comparison == u"==");
    if (comparison == u"~=")
        return candidate >= version && candidate.startsAs(version, length - 1);
    if (comparison == u"<=")
        return candidate <= version;
    if (comparison == u">=")
        return candidate >= version;

    // `<3` does not mean 3's own previews, nor `>3` its own post-releases.
    const bool isSameRelease = candidate.startsAs(version, std::max(length, candidate.release().size()));
    if (comparison == u"<")
        return candidate < version && !(isSameRelease && candidate.isPreRelease() && !version.isPreRelease());
    return candidate > version && !(isSameRelease && candidate.isPostRelease() && !version.isPostRelease());
}

bool VersionSpecifier::allows(const PluginVersion &version) const
{
    return std::ranges::all_of(m_clauses, [&](const Clause &clause) { return clause.allows(version); });
}

bool VersionSpecifier::isExact() const
{
    return std::ranges::any_of(m_clauses, [](const Clause &clause) {
        return clause.comparison.startsWith(u"==") && !clause.isPrefix;
    });
}

bool VersionSpecifier::allowsMajor(int major) const
{
    // What is allowed changes only at the versions named, so it is enough to try those, a version just
    // above each, and both ends of the series.
    QStringList candidates{QString::number(major), QString::number(major) + ".999999"};
    for (const Clause &clause : m_clauses)
        candidates << clause.version.text() << clause.version.text() + ".0.0.1";
    return std::ranges::any_of(candidates, [&](const QString &text) {
        const PluginVersion version(text);
        return version.isValid() && version.release().first() == major && allows(version);
    });
}

} // namespace cyano::library
