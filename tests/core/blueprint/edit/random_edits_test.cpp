#include "core/blueprint/edit/values.h"
#include "core/blueprint/yaml/draft.h"
#include "core/blueprint/yaml/editing.h"
#include "core/blueprint/yaml/emitter.h"
#include "core/blueprint/yaml/scalars.h"
#include "tests/core/blueprint/edit/random_yaml.h"
#include "tests/support/testing.h"

#include <yaml-cpp/yaml.h>

using namespace cyano;
using yaml::Path;

namespace {

/// The second opinion. yaml-cpp leaves merges and the types of scalars to its caller.
Value fromYamlCpp(const YAML::Node &node)
{
    if (node.IsScalar()) {
        const QString text = QString::fromStdString(node.Scalar());
        return node.Tag() == "?" ? yaml::resolvePlainScalar(text) : Value(text);
    }
    ValueList items;
    ValueMap entries;
    for (const auto &child : node) {
        if (node.IsSequence()) {
            items.append(fromYamlCpp(child));
        } else if (child.first.Scalar() == "<<") {
            for (const Entry &entry : ValueMap(fromYamlCpp(child.second).map())) {
                if (!entries.contains(entry.name))
                    entries.insert(entry);
            }
        } else {
            entries.insert({QString::fromStdString(child.first.Scalar()), fromYamlCpp(child.second)});
        }
    }
    return node.IsSequence() ? Value(items) : node.IsMap() ? Value(entries) : Value();
}

Value readWithYamlCpp(QString text)
{
    try {
        return fromYamlCpp(YAML::Load(text.remove(u'\r').toStdString()));
    } catch (const YAML::Exception &error) {
        return QString::fromUtf8(error.what());
    }
}

/// The model: plain data, with the value at a path changed by a function.
Value changed(const Value &data, const Path &path, const std::function<Value(const Value &)> &change)
{
    if (path.isEmpty())
        return change(data);
    if (path.first().isString())
        return data.with(path.first().string(), changed(data[path.first().string()], path.mid(1), change));
    ValueList items = data.list();
    items[path.first().toInteger()] = changed(items[path.first().toInteger()], path.mid(1), change);
    return items;
}

Value without(const Value &collection, const Value &step)
{
    ValueMap entries = collection.map();
    ValueList items = collection.list();
    if (step.isString())
        entries.remove(step.string());
    else
        items.removeAt(step.toInteger());
    return step.isString() ? Value(entries) : Value(items);
}

void collectPaths(const Value &data, const Path &path, QList<Path> &paths)
{
    paths.append(path);
    for (const Entry &entry : data.map())
        collectPaths(entry.value, path + Path{entry.name}, paths);
    for (qint64 i = 0; i < data.list().size(); ++i)
        collectPaths(data.list().at(i), path + Path{i}, paths);
}

struct Step
{
    QString description;
    Result<TextEdits> edits = TextEdits();
    Value expected;
    /// The only value whose lines may change.
    Path scope;
    /// What it added, if that is all it did.
    Path added;
};

Step randomStep(test::RandomYaml &random, const yaml::Document &document)
{
    const Value data = document.value();
    QList<Path> paths;
    collectPaths(data, {}, paths);
    const Path path = paths[random.below(paths.size())];
    const Path parent = path.mid(0, path.size() - 1);
    const Value old = *yaml::valueAt(data, path);
    const Value value = random.value();
    const QString key = random.newKey();
    const auto step = [&](const char *verb, const Path &scope, const Value &result,
                          const edit::PathEdit &edit) {
        return Step{QString("%1 %2 %3")
                        .arg(QLatin1StringView(verb), yaml::pathToString(path), yaml::toFlowYaml(value)),
                    edit::editValue(document, scope, edit::Reach::OnlyHere, edit),
                    changed(data, scope, [&](const Value &) { return result; }), scope};
    };
    // Removing or renaming a key that overrides a merged one brings that back, which the model does not know.
    const yaml::Node *holder = yaml::resolved(yaml::definitionAt(document, parent));
    const bool merges = holder->isMapping() && std::ranges::any_of(holder->children, &yaml::Node::isMergeKey);
    const bool mayOverride = merges && yaml::writtenAt(document, path);

    const int choice = random.below(6);
    if (path.isEmpty() || (choice < 2 && !old.isScalar())) {
        const Path added = path + Path{old.isMap() ? Value(key) : Value(qint64(old.list().size()))};
        Step addition =
            step("add to", path, old.isMap() ? old.with(key, value) : Value(old.list() + ValueList{value}),
                 [&](const auto &now, const Path &) { return yaml::setValue(now, added, value); });
        addition.added = old.isTruthy() ? added : Path();
        return addition;
    }
    if (choice == 2 && old.list().size() > 1) {
        const int from = random.below(old.list().size());
        const int to = random.below(old.list().size());
        ValueList items = old.list();
        items.move(from, to);
        return step("move in", path, items,
                    [&](const auto &now, const Path &) { return yaml::moveItem(now, path, from, to); });
    }
    const Value siblings = *yaml::valueAt(data, parent);
    if (choice == 3 && path.last().isString() && !mayOverride) {
        return step("rename", parent, without(siblings, path.last()).with(key, old),
                    [&](const auto &now, const Path &) { return yaml::renameKey(now, path, key); });
    }
    if (choice == 4 && !mayOverride) {
        Step removal = step("remove", parent, without(siblings, path.last()),
                            [&](const auto &now, const Path &) { return yaml::removeValue(now, path); });
        removal.scope = holder->style == yaml::Node::Style::Block && holder->children.size() > 2
                                && path.last().isString() && parent.value(parent.size() - 1, "").isString()
                            ? path
                            : parent;
        return removal;
    }
    return step("set", path, value, [&](const auto &now, const Path &) {
        yaml::Draft draft(now);
        // Anchors below the value are unshared too, since its members may be changed one by one.
        for (const Path &each : std::as_const(paths)) {
            if (each.mid(0, path.size()) == path)
                draft.apply(yaml::unshare(draft.document(), each));
        }
        draft.apply(yaml::setValue(draft.document(), path, value));
        return draft.edits();
    });
}

QStringList commentLines(const QString &text)
{
    QStringList lines = text.split(u'\n');
    for (QString &line : lines)
        line = line.trimmed();
    return lines.filter(QRegularExpression("^# note"));
}

bool involvesAnchors(const yaml::Document &document, const Path &scope)
{
    const yaml::Node *node = yaml::writtenAt(document, scope);
    if (!node || document.rangeOf(*node).text().contains(u'&'))
        return true;
    for (; node; node = node->parent) {
        if (!node->anchor.isEmpty())
            return true;
    }
    return false;
}

/// Whether the lines before and after those of a value are the same in the new text, blank ones aside.
bool keepsOtherLines(const yaml::Document &document, const Path &scope, const QString &after)
{
    const yaml::Node &node = *yaml::writtenAt(document, scope);
    const SourceFile &file = *document.file();
    int begin = node.begin;
    // Back to its key or dash.
    while (begin > 0 && node.parent && node.style == yaml::Node::Style::Block) {
        const QStringView line = file.lineText(file.positionAt(--begin).line).trimmed();
        if (file.text()[begin] == u':' || (file.text()[begin] == u'-' && !line.startsWith(u'#')))
            break;
    }
    const auto significant = [](const QString &text) {
        QStringList lines = text.split(QRegularExpression("\r?\n"), Qt::SkipEmptyParts);
        // A comment is moved left if a literal would otherwise take it in.
        return lines.replaceInStrings(QRegularExpression("^ +(?=# note)"), {});
    };
    const QStringList head = significant(file.text().left(file.lineStart(file.positionAt(begin).line)));
    const QStringList tail = significant(file.text().mid(file.lineStart(file.positionAt(node.end).line + 1)));
    const QStringList lines = significant(after);
    if (lines.mid(0, head.size()) != head)
        return false;
    // What is added may go after the comments that close a block.
    auto next = lines.begin() + head.size();
    return std::ranges::all_of(tail, [&](const QString &line) {
        next = std::find(next, lines.end(), line);
        return next++ != lines.end();
    });
}

} // namespace

class RandomEditsTest : public QObject
{
    Q_OBJECT

    static void runSequence(quint32 seed)
    {
        test::RandomYaml random(seed);
        const QString original = random.document();
        const yaml::DocumentPtr first = yaml::Document::parse(SourceFile::fromText({}, original));
        QVERIFY2(first->isValid(), qPrintable(original));
        yaml::Draft draft(*first);
        QList<TextEdits> history;

        for (int count = 0; count < 8; ++count) {
            const yaml::DocumentPtr before = yaml::Document::parse(draft.document().file());
            const QString &text = before->file()->text();
            const Step step = randomStep(random, *before);
            // A move is refused if it would put an alias above its anchor, or change a literal.
            if (!step.edits && step.description.startsWith(u"move")
                && text.contains(QRegularExpression("[*|>]")))
                continue;
            const Result<QString> after =
                step.edits ? applyEdits(text, *step.edits) : Result<QString>(step.edits.failure());
            const QByteArray story =
                QString("seed %1: %2\n%3\n---\n%4")
                    .arg(QString::number(seed), step.description, text, after ? *after : after.error())
                    .toUtf8();
            draft.apply(step.edits);
            QVERIFY2(!draft.hasFailed(), story);
            QVERIFY2(draft.document().value() == step.expected, story);
            // yaml-cpp misreads a few of the generated files even before they are edited.
            if (readWithYamlCpp(text) == before->value())
                QVERIFY2(readWithYamlCpp(*after) == step.expected, story);
            if (text.contains(u'\n'))
                QVERIFY2(after->count("\r\n") == (text.contains("\r\n") ? after->count(u'\n') : 0), story);
            const QStringList comments = commentLines(*after);
            for (const QString &comment : commentLines(text))
                QVERIFY2(comments.contains(comment) || after->contains("- " + comment), story);

            if (!involvesAnchors(*before, step.scope)) {
                QVERIFY2(keepsOtherLines(*before, step.scope, *after), story);
                if (!step.added.isEmpty() && !yaml::writtenAt(*before, step.scope)->target) {
                    const Result<TextEdits> removal = yaml::removeValue(draft.document(), step.added);
                    QVERIFY2(removal && *applyEdits(*after, *removal) == text, story);
                }
            }
            history.prepend(inverseOf(text, *step.edits));
        }

        QString text = draft.document().file()->text();
        QCOMPARE(*applyEdits(original, *draft.edits()), text);
        for (const TextEdits &undo : std::as_const(history))
            text = *applyEdits(text, undo);
        QCOMPARE(text, original);
    }

    static TextEdits inverseOf(const QString &text, TextEdits edits)
    {
        std::ranges::stable_sort(edits, {},
                                 [](const TextEdit &edit) { return std::pair(edit.begin, edit.end); });
        int shift = 0;
        for (TextEdit &edit : edits) {
            const int size = int(edit.replacement.size());
            const TextEdit inverse{edit.begin + shift, edit.begin + shift + size,
                                   text.mid(edit.begin, edit.end - edit.begin)};
            shift += size - edit.end + edit.begin;
            edit = inverse;
        }
        return edits;
    }

private slots:
    void meanWhatTheySayAndTouchNothingElse()
    {
        const quint32 seeds = std::max(qEnvironmentVariableIntValue("CYANO_TEST_SEEDS"), 300);
        for (quint32 seed = 1; seed <= seeds && !QTest::currentTestFailed(); ++seed)
            runSequence(seed);
    }
};

CYANO_TEST(RandomEditsTest)

#include "random_edits_test.moc"
