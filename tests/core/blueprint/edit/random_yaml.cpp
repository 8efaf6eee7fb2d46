#include "tests/core/blueprint/edit/random_yaml.h"

namespace cyano::test {

namespace {
const QStringList scalars = {"word",     "two words",     "12",  "1.5", "true", "null",
                             "'single'", "\"dou # ble\"", "café"};
}

QString RandomYaml::document()
{
    m_step = oneIn(3) ? 4 : 2;
    QString text = (oneIn(3) ? comment() + u'\n' : QString());
    for (int half = 0; half < 2; ++half)
        text += block(true, 0, 0);
    // yaml-cpp and libyaml disagree about a literal that ends the file without a newline.
    if (oneIn(4))
        text += "last: line";
    return oneIn(3) ? text.replace(u'\n', "\r\n") : text;
}

Value RandomYaml::value(int depth)
{
    static const ValueList awkward = {
        "plain",      "yes",   "0755",     "a: b # c", "", "x, [y]", "it's \"so\"", "one\ntwo\n",
        "one\n# two", "*star", " padded ", "naïve",    7,  2.5,      false,         Value()};
    const int kind = depth > 1 ? 0 : below(5);
    if (kind < 3)
        return awkward[below(awkward.size())];
    ValueList items;
    ValueMap entries;
    for (int count = below(3); count > 0; --count) {
        items.append(value(depth + 1));
        entries.insert({newKey(), items.last()});
    }
    return kind == 3 ? Value(items) : Value(entries);
}

QString RandomYaml::flow(int indent, int depth)
{
    const bool isMap = oneIn(2);
    const bool isTall = oneIn(4);
    const QString margin(indent + m_step, u' ');
    QString text = isMap ? QString("{") : QString("[");
    for (int count = below(4), i = 0; i < count; ++i) {
        if (i > 0)
            text += u',';
        if (isTall)
            text += lineEnd() + (oneIn(6) ? margin + comment() + u'\n' : QString()) + margin;
        else if (i > 0)
            text += u' ';
        text += isMap ? newKey() + ": " : QString();
        if (!m_anchors.isEmpty() && oneIn(8))
            text += u'*' + pick(m_anchors);
        else
            text += depth < 3 && oneIn(4) ? flow(indent + m_step, depth + 1) : pick(scalars);
    }
    return text + (isTall && oneIn(2) ? lineEnd() + margin : QString()) + (isMap ? u'}' : u']');
}

QString RandomYaml::block(bool isMap, int indent, int depth)
{
    const QString margin(indent, u' ');
    const bool isSpaced = oneIn(4);
    QString text;
    if (isMap && !m_mapAnchors.isEmpty() && depth > 0 && oneIn(4))
        text += margin + "<<: *" + pick(m_mapAnchors) + lineEnd();
    for (int count = 1 + below(3); count > 0; --count) {
        if (isSpaced && !text.isEmpty())
            text += u'\n';
        if (oneIn(6))
            text += margin + comment() + u'\n';
        text += margin + (isMap ? newKey() + u':' : QString("-"));
        text += member(isMap, indent, depth);
    }
    return text;
}

QString RandomYaml::member(bool inMap, int indent, int depth)
{
    if (!m_anchors.isEmpty() && oneIn(8))
        return " *" + pick(m_anchors) + lineEnd();
    const QString anchor = oneIn(7) ? "a" + QString::number(++m_counter) : QString();
    const QString margin(indent + m_step, u' ');
    QString text = anchor.isEmpty() ? QString() : " &" + anchor;
    const int kind = below(depth < 3 ? 12 : 7);
    if (kind < 3) {
        text += u' ' + pick(scalars) + lineEnd();
    } else if (kind == 3) {
        text += lineEnd();
    } else if (kind == 4) {
        text += pick({" |", " >", " |-", " |+"}) + lineEnd() + margin + "text\n" + margin + "# more text\n";
    } else if (kind < 7) {
        text += u' ' + flow(indent, depth) + lineEnd();
    } else if (!inMap && anchor.isEmpty() && !oneIn(5)) {
        text += u' ' + block(kind < 11, indent + 2, depth + 1).mid(indent + 2);
    } else {
        const bool isMap = kind < 10;
        text += lineEnd() + block(isMap, !isMap && inMap && oneIn(2) ? indent : indent + m_step, depth + 1);
        if (isMap && !anchor.isEmpty())
            m_mapAnchors.append(anchor);
    }
    if (!anchor.isEmpty())
        m_anchors.append(anchor);
    return text;
}

} // namespace cyano::test
