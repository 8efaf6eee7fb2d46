#include "core/base/json.h"
#include "core/blueprint/dsl/compiler.h"
#include "core/blueprint/edit/clipboard.h"
#include "core/blueprint/edit/operations.h"
#include "core/blueprint/edit/relationships.h"
#include "core/blueprint/edit/values.h"
#include "core/blueprint/yaml/draft.h"
#include "core/blueprint/yaml/editing.h"
#include "tests/fuzz/invariants.h"
#include "tests/fuzz/part_resolver.h"

using namespace cyano;
using test::require;
using yaml::Path;

namespace {

// The model is plain data, which knows nothing of how it is written.

Value replaced(const Value &data, const Path &path, const Value &value)
{
    if (path.isEmpty())
        return value;
    const Value inner = replaced(*yaml::valueAt(data, path.first(1)), path.mid(1), value);
    if (data.isMap())
        return data.with(path.first().string(), inner);
    ValueList items = data.list();
    items[path.first().toInteger()] = inner;
    return items;
}

Value without(const Value &collection, const Value &step)
{
    ValueMap entries = collection.map();
    ValueList items = collection.list();
    if (collection.isMap())
        entries.remove(step.string());
    else
        items.removeAt(step.toInteger());
    return collection.isMap() ? Value(entries) : Value(items);
}

void collectPaths(const Value &data, const Path &path, QList<Path> &paths)
{
    paths.append(path);
    for (const Entry &entry : data.map())
        collectPaths(entry.value, path + Path{entry.name}, paths);
    for (qint64 i = 0; i < data.list().size(); ++i)
        collectPaths(data.list().at(i), path + Path{i}, paths);
}

/// Null if the change is refused, which is always allowed.
yaml::DocumentPtr after(const yaml::Document &document, const edit::EditResult &edits)
{
    if (!edits) {
        require(!edits.error().isEmpty(), "a refusal is explained");
        return {};
    }
    const Result<QString> text = applyEdits(document.file()->text(), edits->main);
    require(bool(text), "edits fit their text");
    yaml::DocumentPtr changed = yaml::Document::parse(SourceFile::fromText({}, *text));
    require(changed->isValid(), "an edited file is YAML");
    return changed;
}

struct Choice
{
    int verb;
    int place;
    int other;
    QString name;
    Value value;
};

void checkStructuralEdit(const yaml::Document &document, const Choice &choice)
{
    const Value data = document.value();
    QList<Path> paths;
    collectPaths(data, {}, paths);
    const Path path = paths[choice.place % paths.size()];
    const Path parent = path.mid(0, path.size() - 1);
    const Value old = *yaml::valueAt(data, path);
    const Value siblings = *yaml::valueAt(data, parent);

    const auto check = [&](const Path &scope, const Value &result, const auto &edit) {
        // With no anchor left on or below it, a value changes for nobody else.
        yaml::Draft draft(document);
        // With a repeated key, an anchor can move to a path that has had its turn.
        for (QString before; before != draft.document().file()->text();) {
            before = draft.document().file()->text();
            for (const Path &each : std::as_const(paths)) {
                if (each.mid(0, scope.size()) == scope)
                    draft.apply(yaml::unshare(draft.document(), each));
            }
        }
        draft.apply(edit(draft.document()));
        const yaml::DocumentPtr changed = after(document, draft.edits());
        const Value expected = replaced(data, scope, result);
        // Through JSON, since a NaN equals nothing.
        if (changed && *fromJson(toJson(changed->value())) != *fromJson(toJson(expected))) {
            qFatal("Broken invariant: edit %d of '%s' means what it says. It gave:\n%s\nExpected: %s",
                   choice.verb, qPrintable(yaml::pathToString(path)), qPrintable(changed->file()->text()),
                   toJson(expected).constData());
        }
    };
    // Taking away a key that overrides a merged one brings that back.
    const bool canGo =
        !path.isEmpty() && !(yaml::writtenAt(document, path) && document.file()->text().contains(u"<<"));
    const int count = int(old.list().size());
    if (choice.verb == 0) {
        check(path, choice.value, [&](const auto &now) { return yaml::setValue(now, path, choice.value); });
    } else if (choice.verb == 1 && old.isMap()) {
        check(path, old.with(choice.name, choice.value),
              [&](const auto &now) { return yaml::setValue(now, path + Path{choice.name}, choice.value); });
    } else if (choice.verb == 1 && old.isList()) {
        check(path, old.list() + ValueList{choice.value},
              [&](const auto &now) { return yaml::appendItem(now, path, choice.value); });
    } else if (choice.verb == 2 && canGo) {
        check(parent, without(siblings, path.last()),
              [&](const auto &now) { return yaml::removeValue(now, path); });
    } else if (choice.verb == 3 && canGo && siblings.isMap()) {
        check(parent, without(siblings, path.last()).with(choice.name, old),
              [&](const auto &now) { return yaml::renameKey(now, path, choice.name); });
    } else if (choice.verb == 4 && count > 1) {
        const int from = choice.other % count;
        const int to = choice.other / count % count;
        ValueList items = old.list();
        items.move(from, to);
        check(path, items, [&](const auto &now) { return yaml::moveItem(now, path, from, to); });
    }
}

void checkGesture(const SourceFilePtr &file, const Choice &choice, const QString &clipboard)
{
    test::PartResolver resolver({});
    const dsl::BlueprintPtr blueprint = dsl::compile(file, resolver);
    const yaml::Document &document = blueprint->document();
    const QStringList names = blueprint->nodes.names();
    const QString node = names.value(choice.place % std::max<qsizetype>(1, names.size()));
    const auto checkAddition = [&](const Result<edit::Addition> &added) {
        const yaml::DocumentPtr changed = added ? after(document, added->edits) : nullptr;
        for (const QString &name : changed ? added->names : QStringList())
            require(changed->value()["node_templates"].contains(name), "an added node is there");
    };
    if (choice.verb == 5) {
        checkAddition(edit::pasteNodes(*blueprint, clipboard));
    } else if (names.isEmpty()) {
        return;
    } else if (choice.verb == 6) {
        checkAddition(edit::duplicateNodes(*blueprint, {node}));
    } else if (choice.verb == 7) {
        if (const auto changed = after(document, edit::renameNode(*blueprint, node, choice.name)))
            require(changed->value()["node_templates"].contains(choice.name), "a renamed node is there");
    } else {
        after(document, edit::removeSelection(*blueprint, {}, {node}));
    }
}

} // namespace

/// Three parts, with a line `%%` between them: a file; three characters that choose an edit, and then a name;
/// and a value, which also serves as the clipboard and as the commands of `cyano edit`.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const QStringList parts =
        QString::fromUtf8(reinterpret_cast<const char *>(data), qsizetype(size)).split("\n%%\n");
    if (parts.size() != 3 || parts[1].size() < 3)
        return -1;
    const SourceFilePtr file = SourceFile::fromText("/main.yaml", parts[0]);
    const yaml::DocumentPtr document = yaml::Document::parse(file);
    // Aliases can make a small file stand for more values than there is time to try.
    constexpr qint64 mostValues = 400;
    const yaml::DocumentPtr given = yaml::Document::parse(SourceFile::fromText({}, parts[2]));
    if (!document->isValid() || document->valueCount() > mostValues || given->valueCount() > mostValues)
        return 0;

    const Choice choice{parts[1][0].unicode() % 11, parts[1][1].unicode(), parts[1][2].unicode(),
                        parts[1].mid(3), given->value()};
    if (choice.verb < 5) {
        checkStructuralEdit(*document, choice);
    } else if (choice.verb < 9) {
        checkGesture(file, choice, parts[2]);
    } else if (choice.verb == 9) {
        test::PartResolver imports({QString(), parts[2]});
        const auto edited = edit::applyOperations(file, choice.value, imports);
        require(!edited || yaml::Document::parse(*edited)->isValid(), "the commands leave YAML");
    } else if (const Result<yaml::Fragment> typed = yaml::Fragment::parse(parts[2], *document)) {
        yaml::Draft draft(*document);
        draft.apply(edit::assignValue(*document, {choice.name}, *typed));
        after(*document, draft.edits());
    }
    return 0;
}
