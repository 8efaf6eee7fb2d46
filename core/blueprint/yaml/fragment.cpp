#include "core/blueprint/yaml/fragment.h"

#include "core/blueprint/yaml/emitter.h"
#include "core/blueprint/yaml/lines.h"

#include <QRegularExpression>

namespace cyano::yaml {

Fragment::Fragment(const Value &data) : value(data)
{
    if (data.isList()) {
        kind = Kind::List;
        children.assign(data.list().begin(), data.list().end());
    } else if (data.isMap()) {
        kind = Kind::Map;
        for (const Entry &entry : data.map()) {
            Fragment &child = children.emplace_back(entry.value);
            child.key = entry.name;
            child.keyIsString = entry.keyIsString;
        }
    }
}

Fragment Fragment::map()
{
    return Value(ValueMap());
}

Fragment Fragment::list()
{
    return Value(ValueList());
}

Fragment Fragment::alias(const QString &anchor)
{
    Fragment alias;
    alias.kind = Kind::Text;
    alias.text = alias.flowText = u'*' + anchor;
    return alias;
}

Fragment Fragment::merging(const QString &anchor)
{
    Fragment mapping = map().with("<<", alias(anchor));
    mapping.children.front().keyIsString = false;
    return mapping;
}

Result<Fragment> Fragment::parse(const QString &text, const Document &document)
{
    static const QRegularExpression leadingBlankLines("^([ \\t]*\\n)+");
    static const QRegularExpression trailingSpace("\\s+$");
    QString typed = dedented(text, 0).remove(leadingBlankLines).remove(trailingSpace);
    typed = dedented(typed, int(typed.size() - typed.trimmed().size())).trimmed();

    // The text is read as the last item of a list whose other items define the anchors that it may use.
    QString list;
    for (const Node &node : document.nodes()) {
        if (!node.anchor.isEmpty() && typed.contains(u'*' + node.anchor)
            && !typed.contains(u'&' + node.anchor))
            list += "- &" + node.anchor + u' ' + toFlowYaml(node.value) + u'\n';
    }
    list += "-\n  " + QString(typed).replace(u'\n', "\n  ") + u'\n';
    const DocumentPtr parsed = Document::parse(SourceFile::fromText({}, list));
    for (const Diagnostic &diagnostic : parsed->diagnostics()) {
        if (diagnostic.severity == Severity::Error)
            return fail(diagnostic.summary);
    }

    const Node &node = *parsed->root()->children.back();
    if (node.begin == node.end)
        return Fragment();
    Fragment fragment = copyOf(*parsed, node);
    if (!node.anchor.isEmpty()) {
        fragment.anchor = node.anchor;
    } else if (fragment.isBlock || !typed.startsWith(u'#')) {
        // Keeps the comments before and after it.
        fragment.text = typed;
    }
    return fragment;
}

Fragment Fragment::copyOf(const Document &document, const Node &node)
{
    const Lines lines(document);
    Fragment copy;
    copy.value = node.value;
    // A tag would be left behind with the anchor, so a tagged value is written as what it means.
    const bool isTagged = lines.slice(node.begin, node.contentBegin).contains(u'!');
    if (node.contentBegin >= node.end || isTagged)
        return {node.value};
    copy.kind = Kind::Text;
    copy.isBlock = isBlockCollection(node);
    const int end = copy.isBlock || isBlockScalar(node) ? lines.lastLineEnd(node) : node.end;
    if (copy.isBlock) {
        const int first = lines.member(node, 0).begin;
        const QStringList above =
            node.parent ? lines.commentLines(lines.memberOf(node).begin, lines.start(first)) : QStringList();
        for (const QString &comment : above)
            copy.text += comment.trimmed() + u'\n';
        copy.text += dedented(lines.slice(first, end), lines.column(first));
    } else {
        const bool hasOwner = node.parent && !isInFlow(node);
        copy.text =
            dedented(lines.slice(node.contentBegin, end),
                     hasOwner ? lines.column(lines.memberOf(node).begin) : lines.indentation(node.begin));
    }

    const bool isBracketed = copy.text.startsWith(u'{') || copy.text.startsWith(u'[');
    if (node.style == Node::Style::Flow && !isBracketed)
        copy.text = u'{' + copy.text + u'}';
    const bool fitsFlow = node.target || node.style == Node::Style::Flow
                          || node.style == Node::Style::SingleQuoted
                          || node.style == Node::Style::DoubleQuoted;
    copy.flowText = fitsFlow && !copy.text.contains(u'\n') ? copy.text : toFlowYaml(node.value);
    return copy;
}

Fragment Fragment::with(const QString &name, Fragment entry) const
{
    Fragment mapping = *this;
    mapping.value = {};
    entry.key = name;
    entry.keyIsString = true;
    mapping.children.push_back(std::move(entry));
    return mapping;
}

Fragment Fragment::inFlow() const
{
    Fragment flow = *this;
    flow.isFlow = true;
    return flow;
}

} // namespace cyano::yaml
