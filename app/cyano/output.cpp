#include "app/cyano/output.h"

#include "core/base/json.h"

#include <cstdio>

namespace cyano::cli {

namespace {

void writeLine(FILE *stream, QByteArray bytes)
{
    bytes += '\n';
    std::fwrite(bytes.constData(), 1, size_t(bytes.size()), stream);
    std::fflush(stream);
}

} // namespace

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
