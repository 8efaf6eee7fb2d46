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

QString formatTable(const QList<QStringList> &rows)
{
    QList<qsizetype> widths;
    for (const QStringList &row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].size());
    }
    QString table;
    for (const QStringList &row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column)
            table += column + 1 < row.size() ? row[column].leftJustified(widths[column] + 2) : row[column];
        table += u'\n';
    }
    return table;
}

} // namespace cyano::cli
