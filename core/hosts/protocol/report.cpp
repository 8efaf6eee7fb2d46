#include "core/hosts/protocol/report.h"

#include "core/base/tr.h"

#include <QRegularExpression>

namespace cyano::agents {

Result<Report> Report::parse(const QByteArray &body)
{
    qsizetype at = 0;
    bool isWhole = true;
    const auto next = [&] {
        const qsizetype end = body.indexOf('\0', at);
        isWhole = isWhole && end >= 0;
        return isWhole ? QString::fromUtf8(QByteArrayView(body).first(end).sliced(std::exchange(at, end + 1)))
                       : QString();
    };
    static const QRegularExpression plain(R"(\A\w{1,64}\z)");
    Report report{next()};
    for (int calls = next().toInt(); isWhole && calls > 0; --calls) {
        const QString call = next();
        QStringList &words = report.calls[call];
        for (int count = next().toInt(); isWhole && count > 0; --count)
            words.append(next());
        isWhole = isWhole && plain.match(call).hasMatch();
    }
    if (!isWhole)
        return fail(Tr::tr("The agent's report on the script cannot be read."));
    report.output = body.mid(at);
    return report;
}

QList<MarkFinder::Piece> MarkFinder::split(const QByteArray &output)
{
    constexpr qsizetype longestMark = 160;
    const QByteArray bytes = std::exchange(m_held, {}) + output;
    QList<Piece> pieces;
    qsizetype from = 0;
    for (qsizetype start = 0; (start = bytes.indexOf(m_prefix, std::max(start, from))) >= 0; ++start) {
        // Only what would have been held back, had the output been cut within it, is a mark.
        const qsizetype length = bytes.mid(start, longestMark).indexOf('\n');
        const qsizetype end = start + length;
        if (length < 0 || bytes.lastIndexOf('\0', end) != start)
            continue;
        const QByteArrayList words = bytes.mid(start, end - start).split(' ');
        pieces.append({bytes.mid(from, start - from), words.value(1), words.mid(2).join(' ')});
        from = end + 1;
    }
    const qsizetype last = bytes.lastIndexOf('\0');
    if (last >= from && bytes.size() - last < longestMark
        && m_prefix.startsWith(bytes.mid(last, m_prefix.size())))
        m_held = bytes.mid(last);
    pieces.append(Piece{bytes.mid(from, bytes.size() - m_held.size() - from)});
    return pieces;
}

} // namespace cyano::agents
