#include "core/blueprint/lsp/problems.h"

#include "core/base/tr.h"
#include "core/blueprint/library/copies.h"

namespace cyano::lsp {

namespace {

constexpr qsizetype mostProblemsInFile = 500;

SourceRange placeToShow(const dsl::Blueprint &blueprint, const Diagnostic &diagnostic,
                        QHash<QString, bool> &keptCopies)
{
    const auto isKept = [&](const QString &path) {
        if (!keptCopies.contains(path))
            keptCopies.insert(path, library::keptCopyAt(path).has_value());
        return keptCopies.value(path);
    };
    SourceRange range = diagnostic.range;
    for (qsizetype step = 0; range.isValid() && isKept(range.path()); ++step) {
        const dsl::BlueprintFile *file = blueprint.fileOf(range);
        range = file                                       ? file->importRange
                : step > 0 || diagnostic.related.isEmpty() ? SourceRange()
                                                           : diagnostic.related.last();
    }
    if (!range.isValid())
        return {blueprint.document().file()};
    // Underlining a whole node would hide the problems inside it.
    const int line = range.start().line;
    const int lineEnd = range.file->lineStart(line) + int(range.file->lineText(line).size());
    return {range.file, std::min(range.begin, lineEnd), std::min(range.end, lineEnd)};
}

} // namespace

QMap<QString, QList<Problem>> problemsOf(const Project &project)
{
    QMap<QString, QList<Problem>> problems;
    QHash<QString, bool> keptCopies;
    QSet<QString> seen;
    for (const CheckedBlueprint &checked : project.blueprints()) {
        for (const Diagnostic &diagnostic : checked.latest->diagnostics) {
            const SourceRange range = placeToShow(*checked.latest, diagnostic, keptCopies);
            const QString key = range.path() + QString::number(range.begin) + diagnostic.message();
            QList<Problem> &inFile = problems[range.path()];
            if (!seen.contains(key))
                inFile.append({diagnostic, checked.latest, range});
            seen.insert(key);
        }
    }
    for (QList<Problem> &inFile : problems) {
        if (inFile.size() <= mostProblemsInFile)
            continue;
        std::ranges::stable_sort(inFile, {}, [](const Problem &each) { return each.diagnostic.severity; });
        inFile.resize(mostProblemsInFile);
    }
    return problems;
}

Value describeProblem(const Problem &problem, const Buffers &buffers)
{
    const Diagnostic &diagnostic = problem.diagnostic;
    ValueList related;
    const auto relate = [&](const SourceRange &range, const QString &message) {
        if (range.isValid())
            related.append(ValueMap{{"location", buffers.locationOf(range)}, {"message", message}});
    };
    if (diagnostic.range.path() != problem.shownAt.path())
        relate(diagnostic.range, Tr::tr("The problem is here."));
    for (const SourceRange &range : diagnostic.related)
        relate(range, Tr::tr("This is part of the problem."));
    const int severity = diagnostic.severity == Severity::Error     ? 1
                         : diagnostic.severity == Severity::Warning ? 2
                                                                    : 3;
    return ValueMap{{"range", buffers.rangeOf(problem.shownAt)},
                    {"severity", severity},
                    {"code", diagnostic.code},
                    {"source", "cyano"},
                    {"message", diagnostic.message()},
                    {"relatedInformation", related}};
}

} // namespace cyano::lsp
