#include "ui/designer/inspector/form.h"

#include "core/blueprint/edit/free_forms.h"
#include "core/blueprint/edit/typing.h"
#include "core/blueprint/yaml/editing.h"
#include "ui/common/document/document.h"
#include "ui/common/document/quick_fixes.h"
#include "ui/common/theme/advice.h"
#include "ui/designer/inspector/value_editing.h"

#include <QFileInfo>
#include <QLocale>

namespace cyano::ui {

namespace {

constexpr qsizetype mostMembers = 100;

bool isLogin(const dsl::PropertyDefinition &property)
{
    return property.name == u"client_config" || property.name == u"connection_config";
}

Slot childOf(const Slot &parent, const Value &step)
{
    Slot child = parent;
    child.path.append(step);
    child.property = {step.isInteger() ? QString::number(step.toInteger() + 1) : step.string()};
    child.property.required = false;
    child.isFree = true;
    child.isDeprecated = false;
    child.opensFirst = false;
    child.terms = {};
    child.isChildInput = false;
    return child;
}

bool isMissing(const dsl::PropertyDefinition &property)
{
    return property.required && !property.defaultValue;
}

Box keyAdder(FormState *state, const Slot &mapping, const QString &id, const Value &present)
{
    Box box;
    box.commit = [=](const QString &text, const Outcome &outcome) {
        // `key: value` gives both at once.
        const QString key = text.section(": ", 0, 0).trimmed();
        const QString rest = text.section(": ", 1).trimmed();
        if (key.isEmpty() || present.contains(key))
            return outcome(fail(key.isEmpty() ? QString() : Form::tr("'%1' is already there.").arg(key)));
        const Slot slot = childOf(mapping, key);
        if (rest.isEmpty())
            state->pendingFocus = id + u'.' + key;
        const auto read = [rest, property = slot.property](const yaml::Document &document) {
            return edit::readLiteral(rest, property, {}, document);
        };
        writeTyped(state, slot, read, outcome);
    };
    return box;
}

Box itemAdder(FormState *state, const Slot &list)
{
    Box box;
    box.commit = [=](const QString &text, const Outcome &outcome) {
        editSlot(
            state, Form::tr("Add to %1").arg(list.property.name), list,
            [text, type = list.property.itemType](const yaml::Document &document,
                                                  const yaml::Path &path) -> Result<TextEdits> {
                const auto item = edit::readLiteral(text, {{}, type}, {}, document);
                if (!item)
                    return item.failure();
                return yaml::appendItem(document, path, *item);
            },
            outcome);
    };
    return box;
}

} // namespace

Form::Form(FormState *state, const yaml::Path &base, const Value &subject)
    : m_state(state),
      m_blueprint(state->document()->blueprint()),
      m_base(base),
      m_subject(subject),
      m_problems(m_blueprint->diagnostics)
{
    m_problems.removeIf([](const Diagnostic &problem) { return problem.severity == Severity::Info; });
}

QString Form::idOf(const yaml::Path &path) const
{
    return yaml::pathToString(path.mid(0, m_base.size()) == m_base ? path.mid(m_base.size()) : path);
}

const Value *Form::written(const yaml::Path &path) const
{
    if (!m_base.isEmpty() && path.mid(0, m_base.size()) == m_base)
        return yaml::valueAt(m_subject, path.mid(m_base.size()));
    return edit::homeOf(*m_blueprint, path).value();
}

QString Form::noteFor(const Slot &slot, const Value *value, bool isStructure) const
{
    const QString &origin = slot.property.origin.type;
    if (value && isStructure && value->isTruthy()) {
        return value->isMap() ? tr("%n set", nullptr, int(value->map().size()))
                              : tr("%n in the list", nullptr, int(value->list().size()));
    }
    if (!value && isMissing(slot.property))
        return tr("required");
    if (slot.isDeprecated)
        return tr("deprecated");
    if (!value && !isStructure && slot.property.defaultValue
        && !edit::literalText(*slot.property.defaultValue).isEmpty())
        return tr("default");
    const bool isInherited = typeHierarchy.contains(origin) && origin != typeHierarchy.last();
    return isInherited ? tr("from %1").arg(origin.section(u'.', -1)) : QString();
}

void Form::addValue(const Slot &slot)
{
    if (slot.path == shownElsewhere)
        return;
    const dsl::PropertyDefinition &property = slot.property;
    const Value *value = written(slot.path);
    const Value effective = value ? *value : property.defaultValue.value_or(Value());
    const edit::Home home = edit::homeOf(*m_blueprint, slot.path);
    const yaml::Node *node = value ? yaml::definitionAt(home.document(), home.path) : nullptr;
    ShownValue shown{m_state, idOf(slot.path), slot, {}, node && node->target ? node->text : QString(),
                     {},      relatives};
    if (value)
        shown.value = *value;
    if (suggestions && !slot.terms)
        shown.slot.terms = [suggest = suggestions, path = slot.path] { return suggest(path); };
    shown.mode = m_state->modes.value(shown.id, naturalMode(value ? *value : Value(), property));

    const bool isCollection = !effective.isScalar() && !dsl::asFunctionCall(effective);
    const bool wantsCollection =
        edit::fieldsOf(typesOf(slot), property) || property.type == u"dict" || property.type == u"list";
    const bool isStructure =
        shown.mode.kind == ValueMode::Kind::Literal
        && (isCollection || (wantsCollection && (effective.isNull() || !effective.isScalar())));

    Row row{shown.id, property.name, slot.depth, noteFor(slot, value, isStructure)};
    row.isRequired = isMissing(property);
    row.menu = [shown] { return menuFor(shown); };
    row.help = (property.description.simplified().remove(u'`') + u' ' + edit::describeConstraints(property))
                   .trimmed();
    QStringList facts{row.help, property.type.isEmpty() ? QString() : tr("Type: %1").arg(property.type),
                      property.origin.type.isEmpty() ? QString() : tr("From %1").arg(property.origin.type)};
    facts.removeAll(QString());
    row.toolTip = facts.join(u'\n');
    if (!isStructure || !shown.alias.isEmpty())
        row.box = boxFor(shown);
    if (!shown.alias.isEmpty() || (node && !node->anchor.isEmpty())) {
        if (const qsizetype users = edit::sharingOf(home.document(), home.path).users.size(); users > 1)
            row.note = tr("used in %n places", nullptr, int(users));
    }
    if (!isStructure) {
        claimProblem(row, value ? value->range() : SourceRange());
        rows.append(row);
        return;
    }

    row.isStrong = !row.box;
    row.isRuled = !row.box && slot.depth == 0 && !rows.isEmpty();
    // An empty login looks like something to fill in, and its description says whether it is.
    if (!row.box && (value || !isLogin(property)))
        row.help.clear();
    const qsizetype index = rows.size();
    if (addSection(row, shown.alias.isEmpty()
                            && (value || isMissing(property) || slot.opensFirst
                                || (property.name.endsWith(u"_config") && !slot.isDeprecated))))
        addMembers(slot, dsl::asFunctionCall(effective) ? Value() : effective, value != nullptr);
    claimProblem(rows[index], value ? value->range() : SourceRange());
}

void Form::addMembers(const Slot &slot, const Value &shown, bool isWritten)
{
    Slot parent = slot;
    ++parent.depth;
    const dsl::Schema *fields = edit::fieldsOf(typesOf(slot), slot.property);
    const bool isList = shown.isList() || (shown.isNull() && slot.property.type == u"list");
    // A data type's defaults are merged with what is written. Any other default is replaced whole.
    const bool isFreeForm = !typesOf(slot).dataTypes.contains(slot.property.type);
    if (isWritten && isFreeForm)
        parent.property.defaultValue.reset();
    if (!isWritten && isFreeForm && shown.isTruthy() && parent.seedPath.isEmpty()) {
        parent.seedPath = slot.path;
        parent.seed = shown;
    }
    if (fields && !isList) {
        addProperties(parent, *fields, false);
        if (const QString id = idOf(slot.path); isFreeForm)
            addAdder(id, tr("Add a key"), parent.depth, keyAdder(m_state, parent, id, shown));
        return;
    }

    const auto add = [&](const Value &step, const Value &member) {
        Slot child = childOf(parent, step);
        child.property.type = slot.property.itemType;
        if (!isWritten)
            child.property.defaultValue = member;
        addValue(child);
    };
    for (qsizetype i = 0; i < std::min(shown.map().size(), mostMembers); ++i)
        add(shown.map().at(i).name, shown.map().at(i).value);
    for (qint64 i = 0; i < std::min(shown.list().size(), mostMembers); ++i)
        add(i, shown.list().at(i));
    const QString id = idOf(slot.path);
    if (shown.map().size() + shown.list().size() > mostMembers)
        addNote("rest:" + id, tr("The rest are in the source."), parent.depth);
    if (!isList)
        return addAdder(id, tr("Add a key"), parent.depth, keyAdder(m_state, parent, id, shown));

    addAdder(id, tr("Add an item"), parent.depth, itemAdder(m_state, parent));
    if (shown.list().isEmpty() || shown.list().first().isMap()) {
        Row row{"addMapping:" + id, tr("Add a mapping"), parent.depth, {}, "add"};
        row.onlyEdits = true;
        row.activate = [add = itemAdder(m_state, parent).commit] { add("{}", [](const Result<> &) {}); };
        rows.append(row);
    }
}

void Form::addProperties(const Slot &mapping, const dsl::Schema &schema, bool takesOtherKeys)
{
    static const QStringList usual = {
        "client_config", "resource_config", "agent_config", "install_method", "user", "key", "name"};
    const auto isUsual = [this](const dsl::PropertyDefinition &property) {
        // A built-in plugin may have a name of its own for `client_config`.
        return usual.contains(property.name) || isLogin(property)
               || edit::usualFieldsBeside(property).contains(property.name)
               || (property.name.endsWith(u"_config") && edit::freeFormOf(blueprint(), property));
    };
    constexpr qsizetype fewEnough = 6;
    QList<dsl::PropertyDefinition> properties(schema.begin(), schema.end());
    std::ranges::stable_sort(properties, {}, [&](const dsl::PropertyDefinition &property) {
        return std::tuple(edit::isDeprecated(property, schema), -typeHierarchy.indexOf(property.origin.type),
                          size_t(edit::usualFieldsBeside(property).indexOf(property.name)));
    });

    const QString id = idOf(mapping.path);
    const Value present = written(mapping.path) ? *written(mapping.path) : Value();
    const bool showsRest = m_state->opened.value("more:" + id);
    // A few fields are offered before they are set: a node's first two, or enough to start an empty section.
    qsizetype invitations = 2;
    if (mapping.depth > 0) {
        invitations = present.isTruthy() ? 0 : 4 - std::ranges::count_if(properties, isUsual);
    }
    const bool knowsUsual = !properties.isEmpty() && !edit::usualFieldsBeside(properties.first()).isEmpty();
    QList<Slot> first;
    QList<Slot> rest;
    for (const dsl::PropertyDefinition &property : std::as_const(properties)) {
        Slot slot = childOf(mapping, property.name);
        slot.isFree = false;
        slot.property = property;
        if (const Entry *inherited =
                mapping.property.defaultValue.value_or(Value()).map().find(property.name))
            slot.property.defaultValue = inherited->value;
        slot.isDeprecated = edit::isDeprecated(property, schema);
        const bool isInvitation = !slot.isDeprecated && !isUsual(property) && property.name != u"id"
                                  && property.type != u"boolean" && invitations-- > 0;
        const bool isOffered =
            isUsual(property) || (!knowsUsual && (properties.size() <= fewEnough || isInvitation));
        slot.opensFirst = edit::usualFieldsBeside(property).contains(property.name)
                          || (property.name == u"kwargs" && properties.size() == 1);
        const bool stands =
            present.contains(property.name) || isMissing(slot.property) || (isOffered && !slot.isDeprecated);
        auto place = m_state->prominent.find(idOf(slot.path));
        if (place == m_state->prominent.end() || (stands && !showsRest))
            place = m_state->prominent.insert(idOf(slot.path), stands);
        (*place ? first : rest).append(slot);
    }
    for (const Entry &entry : dsl::asFunctionCall(present) ? ValueMap() : present.map()) {
        if (!schema.contains(entry.name))
            first.append(childOf(mapping, entry.name));
    }

    // Single values come before the sections, whatever is written in them.
    const auto isSingle = [this](const Slot &slot) {
        return !edit::fieldsOf(typesOf(slot), slot.property) && slot.property.type != u"dict"
               && slot.property.type != u"list" && slot.property.defaultValue.value_or(Value()).isScalar();
    };
    // The login is the same for every node, so it must not push a node's own fields out of view.
    std::ranges::stable_partition(first, [](const Slot &slot) { return !isLogin(slot.property); });
    for (QList<Slot> *group : {&first, &rest})
        std::ranges::stable_partition(*group, isSingle);
    for (const Slot &slot : std::as_const(first))
        addValue(slot);
    if (takesOtherKeys)
        addAdder(id, tr("Add an input"), mapping.depth, keyAdder(m_state, mapping, id, present));
    Row more{"more:" + id, tr("%n more", nullptr, int(rest.size())), mapping.depth};
    more.isRuled = mapping.depth == 0;
    if (!showsRest)
        more.label = tr("%n more, at their defaults", nullptr, int(rest.size()));
    if (rest.size() == 1 || (!rest.isEmpty() && addSection(more, false))) {
        for (const Slot &slot : std::as_const(rest))
            addValue(slot);
    }
}

void Form::addChildInputs(const yaml::Path &path, const dsl::BlueprintPtr &child, int depth)
{
    const Slot mapping{.path = path, .depth = depth, .child = child};
    const Value given = written(path) ? *written(path) : Value();
    for (const dsl::PropertyDefinition &input : child->inputs) {
        Slot slot = childOf(mapping, input.name);
        slot.property = input;
        slot.isFree = false;
        slot.isChildInput = true;
        addValue(slot);
    }
    for (const Entry &entry : given.map()) {
        if (child->inputs.contains(entry.name))
            continue;
        const qsizetype row = rows.size();
        addValue(childOf(mapping, entry.name));
        claimProblem(rows[row], entry.keyRange);
    }
    shownElsewhere = path;
}

bool Form::addSection(Row row, bool opensFirst)
{
    const bool isOpen = m_state->opened.value(row.id, opensFirst);
    // Once open it stays so, even if what opened it is removed.
    if (isOpen)
        m_state->opened.insert(row.id, true);
    row.isOpen = isOpen;
    row.activate = [state = m_state, id = row.id, isOpen] {
        state->opened.insert(id, !isOpen);
        state->refresh();
    };
    rows.append(row);
    return isOpen;
}

void Form::addNote(const QString &id, const QString &text, int depth)
{
    Row row{id, {}, depth};
    row.help = text;
    rows.append(row);
}

void Form::addAdder(const QString &id, const QString &placeholder, int depth, Box box)
{
    box.placeholder = placeholder;
    box.adds = true;
    Row row{"add:" + id, {}, depth};
    row.onlyEdits = true;
    row.box = box;
    rows.append(row);
}

bool Form::addOrigin(const yaml::Path &definition, const SourceRange &range)
{
    const edit::Home home = edit::homeOf(*m_blueprint, definition);
    if (home.file->importer < 0)
        return true;
    rows.prepend(originRow(definition, range, 0));
    rows.first().id = "imported";
    return bool(m_state->document()->checkEditable(*home.file));
}

Row Form::originRow(const yaml::Path &definition, const SourceRange &range, int depth) const
{
    const edit::Home home = edit::homeOf(*m_blueprint, definition);
    Document *document = m_state->document();
    const Result<> editable = document->checkEditable(*home.file);
    Row row{"imported:" + idOf(definition), tr("Defined in %1").arg(QFileInfo(range.path()).fileName()),
            depth, editable ? tr("imported") : tr("read-only"),
            editable ? QString("import") : QString("lock")};
    row.toolTip = range.path();
    row.activate = [document, range] { document->reveal(range); };
    if (!editable) {
        row.help = editable.error();
    } else if (const QStringList twins = edit::twinsOf(*m_blueprint, definition); !twins.isEmpty()) {
        row.help = tr("That file is imported more than once, so a change here also changes %1.")
                       .arg(QLocale().createSeparatedList(twins));
    }
    return row;
}

void Form::claimProblem(Row &row, const SourceRange &range)
{
    const auto found = std::ranges::find_if(
        m_problems, [&](const Diagnostic &problem) { return range.contains(problem.range); });
    if (found == m_problems.end())
        return;
    const Diagnostic problem = m_problems.takeAt(found - m_problems.begin());
    row.problem = inWindowWords(problem.message());
    row.problemRole = problem.severity == Severity::Error ? Role::Failed : Role::Warning;
    if (Document *document = m_state->document(); !problem.fixes.isEmpty() && document->workspace()) {
        const QuickFix fix = problem.fixes.first();
        row.buttons.prepend(
            {fix.title, [document, problem, fix] { applyQuickFix(document, problem, fix); }, "fix"});
        // A fix goes to the file that has the problem.
        row.buttons.first().worksReadOnly = true;
    }
}

void Form::addOtherProblems(const SourceRange &range)
{
    constexpr int mostShown = 3;
    QList<Row> found;
    for (int i = 0; i < mostShown; ++i) {
        Row row{"problem:" + QString::number(i)};
        claimProblem(row, range);
        if (row.problem.isEmpty())
            break;
        if (!row.buttons.isEmpty()) {
            const Command fix = row.buttons.takeFirst();
            found.append(row);
            row = {"fix:" + QString::number(i), fix.text, 0, {}, fix.icon};
            row.activate = fix.run;
        }
        found.append(row);
    }
    rows = found + rows;
}

Slot plainSlot(const yaml::Path &parent, const QString &key, const QString &type, int depth,
               const QString &help)
{
    Slot slot{parent + yaml::Path{key}, {key, type, {}, help, {}, false}, depth};
    slot.allowsFunctions = false;
    return slot;
}

} // namespace cyano::ui
