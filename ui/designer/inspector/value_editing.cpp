#include "ui/designer/inspector/value_editing.h"

#include "core/blueprint/assist/outside_knowledge.h"
#include "core/blueprint/dsl/child_checks.h"
#include "core/blueprint/dsl/conform.h"
#include "core/blueprint/edit/nodes.h"
#include "core/blueprint/edit/typing.h"
#include "core/blueprint/yaml/draft.h"
#include "core/blueprint/yaml/editing.h"
#include "core/blueprint/yaml/emitter.h"
#include "ui/common/document/document.h"
#include "ui/designer/inspector/secret_promotion.h"

namespace cyano::ui {

namespace {

using Kind = ValueMode::Kind;
using dsl::Function;

QString chipFor(Function function)
{
    switch (function) {
    case Function::GetInput:
        return Form::tr("input");
    case Function::GetSecret:
        return Form::tr("secret");
    case Function::GetProperty:
        return Form::tr("property");
    case Function::GetAttribute:
        return Form::tr("attribute");
    default:
        return dsl::functionName(function);
    }
}

/// A quick typist fills in the next field before its row has heard of the new name.
Slot afterRenaming(const Renaming *renaming, Slot slot)
{
    if (renaming) {
        slot.path = renaming->newPath(slot.path);
        slot.seedPath = renaming->newPath(slot.seedPath);
    }
    return slot;
}

/// Applies an edit in the slot's file, after writing the slot's seed, if that is still missing.
edit::EditResult seeded(const dsl::Blueprint &blueprint, const Slot &slot, edit::Reach reach,
                        const edit::PathEdit &edit)
{
    // Writing below a node that has just been renamed or deleted would make a new one.
    if (slot.path.size() > 2 && slot.path.first() == "node_templates") {
        if (const Result<> editable = edit::checkEditable(blueprint, slot.path[1].string()); !editable)
            return editable.failure();
    }
    return edit::editAtHome(blueprint, slot.path, [&](const edit::Home &home) {
        const edit::Home seed = edit::homeOf(blueprint, slot.seedPath);
        if (slot.seedPath.isEmpty() || (seed.value() && seed.value()->kind() == slot.seed.kind()))
            return edit(home.document(), home.path);
        yaml::Draft draft(home.document());
        draft.apply(edit::assignValue(home.document(), seed.path, slot.seed, reach));
        draft.apply(edit(draft.document(), home.path));
        return draft.edits();
    });
}

/// The YAML of the value where it is defined, comments included.
QString yamlText(const ShownValue &shown)
{
    const edit::Home home = shown.state->homeOf(shown.slot.path);
    const yaml::Document &document = home.document();
    if (const yaml::Node *node = yaml::resolved(yaml::definitionAt(document, home.path)))
        return node->value.isNull() ? QString()
                                    : yaml::toYaml(yaml::Fragment::copyOf(document, *node)).trimmed();
    const Value value = shown.value.value_or(shown.slot.property.defaultValue.value_or(Value()));
    return value.isTruthy() ? yaml::toYaml(value).trimmed() : QString();
}

Result<yaml::Fragment> read(const ShownValue &shown, const QString &text, const yaml::Document &document)
{
    switch (shown.mode.kind) {
    case Kind::Function:
        return edit::readCall(shown.mode.function, text, document);
    case Kind::Yaml:
        return yaml::Fragment::parse(text, document);
    case Kind::Text:
        return yaml::Fragment(text);
    case Kind::Literal:
        break;
    }
    return edit::readLiteral(text, shown.slot.property, shown.value.value_or(Value()), document);
}

void commitText(const ShownValue &shown, const QString &text, const Outcome &outcome)
{
    if (text.trimmed().isEmpty() && !shown.slot.isFree)
        return clearSlot(shown.state, shown.slot, outcome);
    writeTyped(
        shown.state, shown.slot,
        [shown, text](const yaml::Document &document) { return read(shown, text, document); }, outcome);
}

Result<> checkAsChildInput(const ShownValue &shown, const QString &text, const yaml::Document &document)
{
    if (text.trimmed().isEmpty())
        return {};
    const Result<yaml::Fragment> value = read(shown, text, document);
    if (!value)
        return value.failure();
    return dsl::checkChildInput(*shown.slot.child, shown.slot.property.name, value->value);
}

/// The terms that the slot's file can name, as it writes them.
edit::Terms inNamespace(const ShownValue &shown, const edit::Terms &terms)
{
    const dsl::BlueprintFile &file = *shown.state->homeOf(shown.slot.path).file;
    edit::Terms named;
    for (edit::Term term : terms) {
        const bool isKeyword = dsl::isNodeKeyword(term.name) || dsl::isPrimitiveType(term.name);
        if (const Result<QString> written = isKeyword ? term.name : edit::nameInFile(file, term.name)) {
            term.name = *written;
            named.append(term);
        }
    }
    return named;
}

edit::Terms argumentTermsFor(const ShownValue &shown, Function function, QStringList earlier)
{
    const bool startsWithName = dsl::takesNode(function) || function == Function::GetInput;
    if (startsWithName && !earlier.isEmpty() && !dsl::isNodeKeyword(earlier.first()))
        earlier.first() = edit::nameInBlueprint(*shown.state->homeOf(shown.slot.path).file, earlier.first());
    const edit::Terms terms = edit::argumentTerms(*shown.state->document()->blueprint(), function, earlier,
                                                  shown.relatives, assist::outsideKnowledge());
    return startsWithName && earlier.isEmpty() ? inNamespace(shown, terms) : terms;
}

Box aliasBox(const ShownValue &shown)
{
    Box box{shown.alias};
    box.chip = Form::tr("shared");
    box.commit = [shown](const QString &name, const Outcome &outcome) {
        // Pointing one use at another anchor is no change to the shared value.
        const auto point = [name](const edit::Home &home) -> Result<TextEdits> {
            if (name.isEmpty())
                return edit::unsetValue(home.document(), home.path);
            const auto alias = yaml::Fragment::parse(u'*' + name, home.document());
            return alias ? edit::assignValue(home.document(), home.path, *alias) : alias.failure();
        };
        shown.state->change(
            Form::tr("Set %1").arg(shown.slot.property.name),
            [path = shown.slot.path, point](const dsl::Blueprint &blueprint) {
                return edit::editAtHome(blueprint, path, point);
            },
            outcome);
    };
    box.terms = [state = shown.state, path = shown.slot.path](const QStringList &) {
        edit::Terms terms;
        for (const yaml::Node &node : state->homeOf(path).document().nodes()) {
            if (!node.anchor.isEmpty())
                terms.append({node.anchor});
        }
        return terms;
    };
    return box;
}

void addPromotions(const ShownValue &shown, QList<Command> &menu)
{
    const Slot &slot = shown.slot;
    const Value value = shown.value.value_or(slot.property.defaultValue.value_or(Value()));
    if (dsl::containsFunction(value))
        return;
    menu.append({Form::tr("Promote to Input"), [shown] {
                     shown.state->modes.remove(shown.id);
                     shown.state->changeValue(
                         Form::tr("Promote %1 to an input").arg(shown.slot.property.name), shown.slot.path,
                         [slot = shown.slot](const dsl::Blueprint &blueprint, edit::Reach reach) {
                             return seeded(blueprint, slot, reach,
                                           [&](const yaml::Document &document, const yaml::Path &path) {
                                               return edit::promoteToInput(
                                                   document, path,
                                                   edit::suggestInputName(blueprint, slot.path),
                                                   slot.property, reach);
                                           });
                         });
                 }});
    if (value.isScalar())
        menu.append({Form::tr("Promote to Secret"), [shown] { promoteToSecret(shown); }});
}

void addMoves(const ShownValue &shown, QList<Command> &menu)
{
    Slot list = shown.slot;
    const int index = int(list.path.takeLast().toInteger());
    const auto moving = [&](int to) -> std::function<void()> {
        return [state = shown.state, list, index, to] {
            editSlot(state, Form::tr("Move item"), list,
                     [=](const yaml::Document &document, const yaml::Path &path) {
                         return yaml::moveItem(document, path, index, to);
                     });
        };
    };
    menu.append({Form::tr("Move Up"), index > 0 ? moving(index - 1) : nullptr});
    menu.append({Form::tr("Move Down"), shown.state->homeOf(list.path + yaml::Path{index + 1}).value()
                                            ? moving(index + 1)
                                            : nullptr});
}

} // namespace

ValueMode naturalMode(const Value &value, const dsl::PropertyDefinition &property)
{
    constexpr qsizetype longestLine = 44;
    if (const auto call = dsl::asFunctionCall(value)) {
        const bool fits =
            value.map().size() == 1
            && (!dsl::isPure(call->function) || edit::argumentsText(*call).size() <= longestLine);
        return fits ? ValueMode{Kind::Function, call->function} : ValueMode{Kind::Yaml};
    }
    return {value.string().contains(u'\n') || property.type == u"textarea" ? Kind::Text : Kind::Literal};
}

Box boxFor(const ShownValue &shown)
{
    if (!shown.alias.isEmpty() && !shown.state->modes.contains(shown.id))
        return aliasBox(shown);
    const Value value = shown.value.value_or(Value());
    const dsl::PropertyDefinition &property = shown.slot.property;
    Box box;
    box.commit = [shown](const QString &text, const Outcome &outcome) { commitText(shown, text, outcome); };
    if (shown.state->modes.contains(shown.id)) {
        box.cancel = [state = shown.state, id = shown.id] {
            state->modes.remove(id);
            state->refresh(id);
        };
    }
    if (shown.mode.kind == Kind::Yaml) {
        box.kind = Box::Kind::Yaml;
        box.text = yamlText(shown);
    } else if (shown.mode.kind == Kind::Function) {
        const Function function = shown.mode.function;
        const auto call = dsl::asFunctionCall(value);
        box.text = call && call->function == function ? edit::argumentsText(*call) : QString();
        box.chip = chipFor(function);
        box.itemCount = dsl::takesNode(function) || function == Function::GetCapability ? 2 : 1;
        box.placeholder = dsl::takesNode(function) ? Form::tr("node, name")
                          : dsl::isPure(function)  ? QString("a, b")
                                                   : Form::tr("name");
        box.terms = [shown, function](const QStringList &earlier) {
            return argumentTermsFor(shown, function, earlier);
        };
    } else {
        box.kind = shown.mode.kind == Kind::Text ? Box::Kind::Text : Box::Kind::Line;
        box.text = value.isScalar() && !value.isNull() ? edit::literalText(value) : QString();
        if (shown.value && value.isScalar())
            box.placeholder = box.text.isEmpty() ? yaml::toFlowYaml(value) : QString();
        else if (property.defaultValue && !property.defaultValue->isNull())
            box.placeholder = edit::literalText(*property.defaultValue).simplified();
        if (shown.slot.isChildInput)
            box.check = [shown, file = shown.state->homeOf(shown.slot.path).file->document](
                            const QString &text) { return checkAsChildInput(shown, text, *file); };
        box.terms = [shown](const QStringList &) {
            const Slot &slot = shown.slot;
            edit::Terms terms = slot.terms ? slot.terms() : edit::Terms();
            if (slot.path.first() != "node_templates"
                && ValueList{"type", "item_type", "derived_from"}.contains(slot.path.last()))
                terms = inNamespace(shown, terms);
            for (const Value &choice : edit::choicesFor(slot.property))
                terms.append({edit::literalText(choice)});
            return terms;
        };
    }
    return box;
}

QList<Command> menuFor(const ShownValue &shown)
{
    QList<Command> menu;
    const auto offer = [&](const QString &text, ValueMode mode, bool isRare = false) {
        const auto choose = [state = shown.state, id = shown.id, mode] {
            state->modes.insert(id, mode);
            state->refresh(id);
        };
        menu.append({text, choose, {}, mode == shown.mode, isRare});
    };
    offer(Form::tr("Value"), {Kind::Literal});
    offer(Form::tr("Text of Several Lines"), {Kind::Text});
    offer(Form::tr("YAML"), {Kind::Yaml});
    if (shown.slot.property.type.isEmpty() && !shown.value.value_or(Value()).isTruthy()) {
        menu.append(
            {Form::tr("Mapping"), [shown] { writeSlot(shown.state, shown.slot, yaml::Fragment::map()); }});
        menu.append(
            {Form::tr("List"), [shown] { writeSlot(shown.state, shown.slot, yaml::Fragment::list()); }});
    }
    if (shown.slot.allowsFunctions) {
        const QList<std::pair<Function, QString>> common = {
            {Function::GetInput, Form::tr("Input")},
            {Function::GetSecret, Form::tr("Secret")},
            {Function::GetProperty, Form::tr("Property of a Node")},
            {Function::GetAttribute, Form::tr("Runtime Property of a Node")}};
        menu.append(Command());
        for (const auto &[function, text] : common)
            offer(text, {Kind::Function, function});
        for (int i = 0; i <= int(Function::StringUpper); ++i) {
            if (std::ranges::count(common, Function(i), &std::pair<Function, QString>::first) == 0)
                offer(dsl::functionName(Function(i)), {Kind::Function, Function(i)}, true);
        }
        menu.append(Command());
        addPromotions(shown, menu);
    }
    menu.append(Command());
    if (shown.slot.path.last().isInteger())
        addMoves(shown, menu);
    if (shown.value) {
        menu.append(
            {Form::tr("Show in Source"), [shown] { shown.state->document()->reveal(shown.value->range()); }});
        const bool hasDefault = !shown.slot.isFree && shown.slot.property.defaultValue;
        menu.append({hasDefault ? Form::tr("Reset to Default") : Form::tr("Remove"), [shown] {
                         shown.state->modes.remove(shown.id);
                         clearSlot(shown.state, shown.slot);
                     }});
    }
    return menu;
}

void editSlot(FormState *state, const QString &title, const Slot &shown, const edit::PathEdit &edit,
              const Outcome &outcome)
{
    const Slot slot = afterRenaming(&state->renaming, shown);
    const auto run = [slot, edit, coming = state->comingRenaming](const dsl::Blueprint &blueprint,
                                                                  edit::Reach reach) {
        return seeded(blueprint, afterRenaming(coming.get(), slot), reach,
                      [&](const yaml::Document &document, const yaml::Path &path) {
                          return edit::editValue(document, path, reach, edit);
                      });
    };
    state->changeValue(title, slot.path, run, outcome);
}

void writeSlot(FormState *state, const Slot &slot, const yaml::Fragment &value, const Outcome &outcome)
{
    writeTyped(state, slot, [value](const yaml::Document &) { return value; }, outcome);
}

void writeTyped(FormState *state, const Slot &slot, const Reading &read, const Outcome &outcome)
{
    const auto write = [read](const yaml::Document &document, const yaml::Path &path) {
        const Result<yaml::Fragment> value = read(document);
        return value ? edit::putValue(document, path, *value) : value.failure();
    };
    editSlot(state, Form::tr("Set %1").arg(slot.property.name), slot, write, outcome);
}

void clearSlot(FormState *state, const Slot &shown, const Outcome &outcome)
{
    const Slot slot = afterRenaming(&state->renaming, shown);
    const auto run = [slot, coming = state->comingRenaming](const dsl::Blueprint &blueprint,
                                                            edit::Reach reach) {
        return seeded(blueprint, afterRenaming(coming.get(), slot), reach,
                      [&](const yaml::Document &document, const yaml::Path &path) {
                          // A mapping of the user's own may be meant to be empty.
                          if (slot.isFree)
                              return edit::editValue(document, path, reach, yaml::removeValue);
                          return edit::unsetValue(document, path, reach);
                      });
    };
    // Taking an alias away takes nothing from its other users.
    const edit::Home home = state->homeOf(slot.path);
    const yaml::Node *node = yaml::writtenAt(home.document(), home.path);
    state->changeValue(Form::tr("Remove %1").arg(slot.property.name),
                       node && node->target ? slot.path.first(slot.path.size() - 1) : slot.path, run,
                       outcome);
}

} // namespace cyano::ui
