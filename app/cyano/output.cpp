#include "app/cyano/output.h"

#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/system/platform/process_signals.h"
#include "core/system/platform/terminal.h"

#include <cerrno>
#include <cstdio>

namespace cyano::cli {

namespace {

/// The `errno` of the first write to standard output that failed.
int outputError = 0;

void writeLine(FILE *stream, QByteArray bytes)
{
    writeBytes(stream, bytes.append('\n'));
}

} // namespace

void writeBytes(FILE *stream, const QByteArray &bytes)
{
    const size_t size = size_t(bytes.size());
    const bool isWritten =
        std::fwrite(bytes.constData(), 1, size, stream) == size && std::fflush(stream) == 0;
    if (!isWritten && stream == stdout && outputError == 0)
        outputError = errno;
}

void prepareOutput()
{
    platform::ignoreSignal(platform::Signal::BrokenPipe);
    platform::reserveStandardStreams();
}

bool outputHasFailed()
{
    writeBytes(stdout, {});
    if (!std::ferror(stdout))
        return false;
    if (outputError != EPIPE) {
        printProgress("cyano: "
                      + Tr::tr("Standard output cannot be written: %1.")
                            .arg(qt_error_string(outputError != 0 ? outputError : EIO)));
    }
    return true;
}

void printResult(const QString &text)
{
    writeLine(stdout, text.toUtf8());
}

void printJson(const Value &value)
{
    writeLine(stdout, toJson(value, JsonStyle::Indented));
}

void printProgress(const QString &text)
{
    writeLine(stderr, text.toUtf8());
}

namespace {

/// A terminal gives Chinese characters and their punctuation two cells each.
qsizetype cellsOf(const QString &text)
{
    return text.size() + std::ranges::count_if(text, [](QChar character) {
               const char16_t code = character.unicode();
               return (code >= 0x2E80 && code <= 0x9FFF) || (code >= 0xFF01 && code <= 0xFF60);
           });
}

} // namespace

QString formatTable(const QList<QStringList> &rows)
{
    QList<qsizetype> widths;
    for (const QStringList &row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], cellsOf(row[column]));
    }
    QString table;
    for (const QStringList &row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column) {
            table += row[column];
            if (column + 1 < row.size())
                table += QString(widths[column] + 2 - cellsOf(row[column]), u' ');
        }
        table += u'\n';
    }
    return table;
}

} // namespace cyano::cli
