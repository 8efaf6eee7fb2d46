#include "core/hosts/scripts/property_path.h"

#include "core/base/tr.h"

namespace cyano::scripts {

ValueList parsePath(const QString &path, const Value &root)
{
    static const QRegularExpression indexed(R"(\A(.+)\[(\d+)\]\z)");
    if (root.contains(path))
        return {path};
    ValueList steps;
    for (QString key : path.split(u'.')) {
        ValueList indices;
        for (auto match = indexed.match(key); match.hasMatch(); match = indexed.match(key)) {
            indices.prepend(match.captured(2).toLongLong());
            key = match.captured(1);
        }
        steps << key << indices;
    }
    return steps;
}

Result<Value> withValueAt(const Value &root, const ValueList &path, const Value &value)
{
    constexpr qsizetype deepest = 200;
    if (path.isEmpty())
        return value;
    const Value &step = path.first();
    const bool fits =
        step.isInteger() ? step.toInteger() < root.list().size() : root.isMap() || root.isNull();
    if (!fits || path.size() > deepest)
        return fail(
            Tr::tr("'%1' cannot be set, because the value before it in the path has no such key or index.")
                .arg(step.toPythonString()));
    const Value &current = step.isInteger() ? root.list()[step.toInteger()] : root[step.string()];
    const Result<Value> changed = withValueAt(current, path.mid(1), value);
    if (!changed)
        return changed;
    if (!step.isInteger())
        return root.with(step.string(), *changed);
    ValueList items = root.list();
    items[step.toInteger()] = *changed;
    return Value(items);
}

} // namespace cyano::scripts
