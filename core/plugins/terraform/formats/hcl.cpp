#include "core/plugins/terraform/formats/hcl.h"

#include <QRegularExpression>

namespace cyano::terraform {

namespace {

constexpr int deepest = 100;

class Scanner
{
public:
    explicit Scanner(const SourceFilePtr &file)
        : m_file(file), m_text(file->text()), m_code(m_text), m_isJson(file->path().endsWith(u".json"))
    {
    }

    Outline scan()
    {
        if (m_isJson)
            m_at = int(m_text.indexOf(u'{')) + 1;
        QList<Item> items = body();
        return {std::move(items), m_code};
    }

private:
    bool atEnd() const { return m_at >= m_text.size(); }
    QChar next() const { return atEnd() ? QChar() : m_text[m_at]; }
    bool sees(QStringView text) const { return QStringView(m_text).mid(m_at).startsWith(text); }
    void step(int count = 1) { m_at = std::min(m_at + count, int(m_text.size())); }
    void skipTo(QStringView end)
    {
        const qsizetype found = m_text.indexOf(end, m_at);
        m_at = int(found < 0 ? m_text.size() : found);
    }

    bool skipComment()
    {
        const int begin = m_at;
        if (sees(u"/*")) {
            skipTo(u"*/");
            step(2);
        } else if (sees(u"#") || sees(u"//")) {
            skipTo(u"\n");
        } else {
            return false;
        }
        std::fill(m_code.begin() + begin, m_code.begin() + m_at, u' ');
        return true;
    }

    void skipString()
    {
        for (step(); !atEnd() && next() != u'"' && next() != u'\n';) {
            if (sees(u"$${") || sees(u"%%{")) {
                step(3);
            } else if (!m_isJson && (sees(u"${") || sees(u"%{"))) {
                step();
                skipBrackets();
            } else {
                step(next() == u'\\' ? 2 : 1);
            }
        }
        step(next() == u'"');
    }

    bool skipHeredoc()
    {
        static const QRegularExpression opening(R"(\G<<-?([\w-]+)\r?\n)");
        const QRegularExpressionMatch match =
            sees(u"<<") ? opening.match(m_text, m_at) : QRegularExpressionMatch();
        if (!match.hasMatch())
            return false;
        m_at = int(match.capturedEnd()) - 1;
        for (QStringView line; !atEnd() && line != match.capturedView(1);) {
            const int begin = ++m_at;
            skipTo(u"\n");
            line = QStringView(m_text).mid(begin, m_at - begin).trimmed();
        }
        return true;
    }

    void skipBrackets()
    {
        step();
        if (++m_depth < deepest) {
            while (!atEnd() && !QStringView(u")]}").contains(next()))
                skipPiece();
            step();
        }
        --m_depth;
    }

    void skipPiece()
    {
        if (next() == u'"')
            skipString();
        else if (QStringView(u"([{").contains(next()))
            skipBrackets();
        else if (!skipComment() && !skipHeredoc())
            step();
    }

    SourceRange expression()
    {
        while (next().isSpace() && (m_isJson || next() != u'\n'))
            step();
        SourceRange range{m_file, m_at, m_at};
        while (!atEnd() && next() != u'}' && next() != (m_isJson ? u',' : u'\n')) {
            const bool isBlank = next().isSpace();
            if (skipComment())
                continue;
            skipPiece();
            range.end = isBlank ? range.end : m_at;
        }
        return range;
    }

    QString word()
    {
        const int begin = m_at;
        if (next() == u'"') {
            skipString();
            return m_text.mid(begin + 1, std::max(0, m_at - begin - 2));
        }
        while (next().isLetterOrNumber() || next() == u'_' || next() == u'-')
            step();
        return m_text.mid(begin, m_at - begin);
    }

    /// Up to the closing brace.
    QList<Item> body()
    {
        QList<Item> items;
        Item item;
        while (!atEnd() && next() != u'}') {
            const int begin = m_at;
            if (skipComment())
                continue;
            if (const QString found = word(); m_at > begin) {
                item.range = item.words.isEmpty() ? SourceRange{m_file, begin} : item.range;
                item.words.append(found);
                continue;
            }
            const QChar mark = next();
            step();
            const bool opensMember =
                m_isJson && mark == u':' && QStringView(m_text).mid(m_at).trimmed().startsWith(u'{');
            if (mark == u'{' && m_depth < deepest) {
                ++m_depth;
                item.isBlock = true;
                item.items = body();
                item.value = {m_file, begin + 1, m_at};
                step();
                --m_depth;
            } else if ((mark == u'=' || mark == u':') && !opensMember) {
                item.value = expression();
            } else {
                continue;
            }
            item.range.end = item.isBlock ? m_at : item.value.end;
            if (!item.words.isEmpty())
                items.append(item);
            item = {};
        }
        return items;
    }

    SourceFilePtr m_file;
    const QString &m_text;
    QString m_code;
    bool m_isJson;
    int m_at = 0;
    int m_depth = 0;
};

/// JSON nests a block's labels.
void addLabelled(const Item &item, int labels, QList<Item> &items)
{
    if (labels == 0)
        return items.append(item);
    for (Item inner : item.items) {
        inner.words = item.words + inner.words;
        addLabelled(inner, labels - 1, items);
    }
}

} // namespace

const Item *Item::find(QStringView name) const
{
    const auto found =
        std::ranges::find_if(items, [&](const Item &item) { return item.words.first() == name; });
    return found == items.end() ? nullptr : &*found;
}

QString Item::text(QStringView name) const
{
    const Item *attribute = find(name);
    const QStringView written = attribute ? attribute->value.text() : QStringView();
    return (written.size() > 1 && written.startsWith(u'"') ? written.mid(1).chopped(1) : written).toString();
}

Outline outlineOf(const SourceFilePtr &file)
{
    Outline outline = Scanner(file).scan();
    if (!isConfiguration(file->path()) || !file->path().endsWith(u".json"))
        return outline;
    static const QHash<QString, int> labels = {{"resource", 2}, {"data", 2},   {"module", 1},
                                               {"variable", 1}, {"output", 1}, {"provider", 1}};
    QList<Item> items;
    for (const Item &item : std::as_const(outline.items))
        addLabelled(item, labels.value(item.words.first()), items);
    return {items, outline.code};
}

bool isConfiguration(const QString &fileName)
{
    static const QRegularExpression ending(R"(\.(tf|tofu)(\.json)?\z)");
    return fileName.contains(ending);
}

} // namespace cyano::terraform
