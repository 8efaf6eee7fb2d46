#include "core/blueprint/dsl/reporter.h"

#include "core/base/suggest.h"
#include "core/base/tr.h"

#include <QFileInfo>

#include <algorithm>

namespace cyano::dsl {

namespace {
// About four times what 5,000 OpenStack nodes need.
constexpr qint64 workBudget = 16'000'000;
constexpr size_t diagnosticsWithFixes = 200;

QString plainSpelling(const QString &name)
{
    return name.toLower().replace(u'-', u'_').replace(u'.', u'_');
}
} // namespace

Reporter::Reporter(SourceRange fallback, bool strict)
    : m_fallback(std::move(fallback)), m_strict(strict), m_budget(workBudget)
{
}

Diagnostic &Reporter::report(Severity severity, const char *code, const SourceRange &range,
                             const QString &summary, const QString &detail)
{
    m_discarded = {severity, QLatin1StringView(code), range.isValid() ? range : m_fallback, summary, detail};
    const size_t before = m_diagnostics.size();
    // What an abandoned pass left undone would read as further faults.
    if (!isExhausted())
        add(m_discarded);
    return m_diagnostics.size() > before ? m_diagnostics.back() : m_discarded;
}

Diagnostic &Reporter::error(const char *code, const SourceRange &range, const QString &summary,
                            const QString &detail)
{
    return report(Severity::Error, code, range, summary, detail);
}

Diagnostic &Reporter::warning(const char *code, const SourceRange &range, const QString &summary,
                              const QString &detail)
{
    return report(Severity::Warning, code, range, summary, detail);
}

Diagnostic &Reporter::portability(const char *code, const SourceRange &range, const QString &summary,
                                  const QString &detail)
{
    return report(m_strict ? Severity::Error : Severity::Warning, code, range, summary, detail);
}

void Reporter::add(const Diagnostic &diagnostic)
{
    const bool isError = diagnostic.severity == Severity::Error;
    if (qsizetype(m_diagnostics.size()) >= maxDiagnostics && (m_hasErrors || !isError))
        return;
    const SourceRange &range = diagnostic.range;
    const QString place =
        range == m_fallback ? diagnostic.summary : range.path() + QString::number(range.begin);
    if (m_seen.contains(diagnostic.code + place))
        return;
    m_seen.insert(diagnostic.code + place);
    m_hasErrors = m_hasErrors || isError;
    m_diagnostics.push_back(diagnostic);
}

QString Reporter::nearest(const QString &name, const std::function<QStringList()> &candidates) const
{
    return wantsFixes() ? nearestName(name, candidates()) : QString();
}

bool Reporter::wantsFixes() const
{
    return m_diagnostics.size() < diagnosticsWithFixes;
}

bool Reporter::spend(qint64 units, const SourceRange &range)
{
    if (!isExhausted() && m_budget < units) {
        abandon(
            range, Tr::tr("The blueprint expands past the limit of what can be processed."),
            Tr::tr("Look for defaults, data types or functions that repeat one another many times over."));
    }
    m_budget -= units;
    return !isExhausted();
}

void Reporter::abandon(const SourceRange &range, const QString &summary, const QString &detail)
{
    error("limit-exceeded", range, summary, detail);
    m_budget = -1;
}

Diagnostics Reporter::finish() const
{
    Diagnostics sorted(m_diagnostics.begin(), m_diagnostics.end());
    const auto place = [this](const Diagnostic &d) {
        return std::tuple(d.range.file != m_fallback.file, d.range.path(), d.range.begin);
    };
    std::stable_sort(sorted.begin(), sorted.end(),
                     [&](const Diagnostic &a, const Diagnostic &b) { return place(a) < place(b); });
    return sorted;
}

void offerName(Diagnostic &diagnostic, const QString &written, const QString &meant, bool isKeyword)
{
    if (meant.isEmpty())
        return;
    diagnostic.detail = Tr::tr("Did you mean '%1'?").arg(meant);
    const bool safe = isKeyword && plainSpelling(written) == plainSpelling(meant);
    // A file inside a namespace writes its names without the prefix that both of these have.
    const SourceRange &range = diagnostic.range;
    for (qsizetype skip = 0; meant.startsWith(QStringView(written).left(skip));) {
        if (const qsizetype at = range.text().lastIndexOf(QStringView(written).mid(skip)); at >= 0) {
            const int begin = range.begin + int(at);
            const TextEdit edit{begin, begin + int(written.size() - skip), meant.mid(skip)};
            diagnostic.fixes.prepend(
                {Tr::tr("Replace with '%1'").arg(edit.replacement), range.file, {edit}, safe});
            return;
        }
        const qsizetype delimiter = written.indexOf(u"--", skip);
        if (delimiter < 0)
            return;
        skip = delimiter + 2;
    }
}

QString describe(const Value &value)
{
    constexpr qsizetype longest = 40;
    const QString &text = value.string();
    if (value.isString() && text.size() <= longest && !text.contains(u'\n'))
        return Tr::tr("the text '%1'").arg(text);
    if (value.isNumber())
        return Tr::tr("the number %1").arg(value.toPythonString());
    return value.isBool() ? value.toPythonString().toLower() : describe(value.kind());
}

QString describe(Value::Kind kind)
{
    switch (kind) {
    case Value::Kind::Null:
        return Tr::tr("empty");
    case Value::Kind::Boolean:
        return Tr::tr("true or false");
    case Value::Kind::Integer:
        return Tr::tr("a whole number");
    case Value::Kind::Float:
        return Tr::tr("a number");
    case Value::Kind::String:
        return Tr::tr("text");
    case Value::Kind::Timestamp:
        return Tr::tr("a date");
    case Value::Kind::List:
        return Tr::tr("a list");
    case Value::Kind::Map:
        break;
    }
    return Tr::tr("a mapping");
}

QString quotedList(const QStringList &names)
{
    constexpr qsizetype mostShown = 12;
    const QString shown = u'\'' + names.mid(0, mostShown).join(u"', '") + u'\'';
    if (names.size() <= mostShown)
        return shown;
    return Tr::tr("%1 and %n more", nullptr, int(names.size() - mostShown)).arg(shown);
}

QString placeOf(const SourceRange &range)
{
    return QFileInfo(range.path()).fileName() + u':' + QString::number(range.start().line);
}

} // namespace cyano::dsl
