#include "core/blueprint/dsl/blueprint.h"

#include "core/blueprint/dsl/dialect.h"

#include <QFileInfo>
#include <QMap>

#include <algorithm>

#include <QStringBuilder>

namespace cyano::dsl {

namespace {

/// The same for two values that differ only in the order of their keys.
QString contentOf(const Value &value)
{
    if (value.isScalar())
        return value.toPythonString();
    QStringList parts;
    for (const Value &item : value.list())
        parts.append(contentOf(item));
    for (const Entry &entry : value.map())
        parts.append(entry.name + u':' + contentOf(entry.value));
    if (value.isMap())
        parts.sort();
    return u'(' + parts.join(u',') + u')';
}

} // namespace

void assignKeys(QList<Relationship> &relationships)
{
    QHash<QString, QList<Relationship *>> alike;
    for (Relationship &relationship : relationships)
        alike[relationship.target % u' ' % relationship.type].append(&relationship);
    for (auto group = alike.begin(); group != alike.end(); ++group) {
        if (group->size() == 1) {
            group->first()->key = RelationshipKey(group.key());
            continue;
        }
        std::ranges::stable_sort(*group, {},
                                 [](const Relationship *each) { return contentOf(each->definition); });
        QString text = group.key();
        int number = 1;
        for (Relationship *relationship : std::as_const(*group)) {
            relationship->key = RelationshipKey(text);
            // A type's name may end in a number too.
            do
                text = group.key() + u' ' + QString::number(++number);
            while (alike.contains(text));
        }
    }
}

int Node::indexOf(const RelationshipKey &key) const
{
    const auto found = std::ranges::find(relationships, key, &Relationship::key);
    return found == relationships.end() ? -1 : int(found - relationships.begin());
}

const Relationship *Node::findRelationship(const RelationshipKey &key) const
{
    const int index = indexOf(key);
    return index < 0 ? nullptr : &relationships.at(index);
}

RelationshipKey Node::keyAt(int index) const
{
    return index >= 0 && index < relationships.size() ? relationships.at(index).key : RelationshipKey();
}

QString Blueprint::spelled(const QString &name) const
{
    return dialect == Dialect::Cloudify ? name : spelledIn(dialect, name);
}

const BlueprintFile *Blueprint::fileOf(const SourceRange &range) const
{
    for (const BlueprintFile &file : files) {
        if (file.document->file() == range.file)
            return &file;
    }
    return nullptr;
}

QString Blueprint::resourcePath(const QString &name) const
{
    const BlueprintFile *base = &files.first();
    qsizetype prefixSize = 0;
    for (const BlueprintFile &file : files) {
        if (!name.startsWith(file.prefix))
            continue;
        prefixSize = std::max(prefixSize, file.prefix.size());
        if (file.address.startsWith(u"blueprint:") && file.prefix.size() > base->prefix.size())
            base = &file;
    }
    return QFileInfo(base->document->file()->path()).path() + u'/' + name.mid(prefixSize);
}

} // namespace cyano::dsl
