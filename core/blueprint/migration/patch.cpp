#include "core/blueprint/migration/patch.h"

namespace cyano::migration {

namespace {

constexpr int contextLines = 2;

/// Each with its ending.
QStringList linesOf(const QString &text)
{
    QStringList lines;
    for (qsizetype start = 0; start < text.size(); start += lines.last().size()) {
        const qsizetype end = text.indexOf(u'\n', start);
        lines.append(text.mid(start, end < 0 ? -1 : end + 1 - start));
    }
    return lines;
}

/// Lines that are replaced, counting from 0.
struct ChangedRun
{
    qsizetype first = 0;
    qsizetype count = 0;
    QStringList replacement;
};

QList<ChangedRun> changedRuns(const QString &text, const QStringList &lines, TextEdits edits)
{
    std::ranges::stable_sort(edits, {}, [](const TextEdit &edit) { return std::pair(edit.begin, edit.end); });
    QList<int> starts{0};
    for (const QString &line : lines.mid(0, lines.size() - 1))
        starts.append(starts.last() + int(line.size()));
    const auto lineAt = [&](int offset) {
        return std::ranges::upper_bound(starts, offset) - starts.begin() - 1;
    };

    QList<ChangedRun> runs;
    for (qsizetype next = 0; next < edits.size();) {
        ChangedRun run{lineAt(edits[next].begin)};
        qsizetype last = run.first;
        QString changed;
        int copied = starts[run.first];
        for (; next < edits.size() && lineAt(edits[next].begin) <= last; ++next) {
            changed += text.mid(copied, edits[next].begin - copied) + edits[next].replacement;
            copied = edits[next].end;
            last = lineAt(copied);
        }
        run.replacement =
            linesOf(changed + text.mid(copied, starts.value(last + 1, int(text.size())) - copied));
        run.count = std::min(last + 1, lines.size()) - run.first;
        for (; run.count > 0 && run.replacement.startsWith(lines[run.first]); --run.count, ++run.first)
            run.replacement.removeFirst();
        for (; run.count > 0 && run.replacement.endsWith(lines[run.first + run.count - 1]); --run.count)
            run.replacement.removeLast();
        if (run.count > 0 || !run.replacement.isEmpty())
            runs.append(run);
    }
    return runs;
}

QString marked(QChar mark, const QStringList &lines)
{
    QString text;
    for (const QString &line : lines)
        text +=
            mark + line + (line.endsWith(u'\n') ? QString() : QString("\n\\ No newline at end of file\n"));
    return text;
}

} // namespace

QString unifiedDiff(const edit::FileEdits &edits, const QString &name)
{
    // To `patch` and `git apply`, a BOM is part of the first line.
    const QString bom = edits.file->hasBom() ? QString(QChar(QChar::ByteOrderMark)) : QString();
    const QString text = bom + edits.file->text();
    TextEdits shifted = edits.edits;
    for (TextEdit &edit : shifted) {
        edit.begin += int(bom.size());
        edit.end += int(bom.size());
    }
    const QStringList lines = linesOf(text);
    const QList<ChangedRun> runs = changedRuns(text, lines, shifted);
    // `patch` ends a name at its first space, unless a tab follows the name.
    const QString heading = name + (name.contains(u' ') ? u"\t\n"_qs : u"\n"_qs);
    QString diff = "--- " + heading + "+++ " + heading;
    qsizetype growth = 0;
    for (qsizetype next = 0; next < runs.size();) {
        const qsizetype first = std::max<qsizetype>(runs[next].first - contextLines, 0);
        const qsizetype newFirst = first + growth;
        qsizetype done = first;
        QString body;
        do {
            const ChangedRun &run = runs[next++];
            body += marked(u' ', lines.mid(done, run.first - done))
                    + marked(u'-', lines.mid(run.first, run.count)) + marked(u'+', run.replacement);
            done = run.first + run.count;
            growth += run.replacement.size() - run.count;
        } while (next < runs.size() && runs[next].first - done <= qsizetype(2) * contextLines);
        const QStringList after = lines.mid(done, contextLines);
        const qsizetype end = done + after.size();
        diff += QString("@@ -%1,%2 +%3,%4 @@\n")
                    .arg(first + 1)
                    .arg(end - first)
                    .arg(newFirst + 1)
                    .arg(end + growth - newFirst)
                + body + marked(u' ', after);
    }
    return diff;
}

} // namespace cyano::migration
