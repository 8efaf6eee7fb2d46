#include "ui/console/pages/inputs_form.h"

#include "core/blueprint/dsl/input_rules.h"
#include "core/blueprint/dsl/input_typing.h"
#include "ui/common/theme/widgets.h"
#include "ui/console/pages/input_field.h"
#include "ui/console/pages/input_group_heading.h"
#include "ui/console/pages/input_order.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QScrollArea>
#include <QShortcut>
#include <QTimer>

namespace cyano::ui {

using theme::unit;

namespace {

constexpr qsizetype mostInputsWithoutFilter = 12;
constexpr qsizetype mostFieldsUnfolded = 24;

QSet<QString> namesNotApplying(const dsl::Schema &schema, const ValueMap &values)
{
    const QHash<QString, dsl::InputCondition> blamed = dsl::inapplicableInputs(schema, values);
    return {blamed.keyBegin(), blamed.keyEnd()};
}

} // namespace

InputsForm::InputsForm(dsl::BlueprintPtr blueprint, dsl::Schema schema, QWidget *parent)
    : QWidget(parent),
      m_blueprint(std::move(blueprint)),
      m_schema(std::move(schema)),
      m_filter(makeSearchField(tr("Filter the inputs"), this)),
      m_filterNote(new Label({}, Font::Small, Role::SecondaryText, this))
{
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(3 * unit);
    column->addWidget(m_filter);
    column->addWidget(m_filterNote);
    m_filterNote->setWordWrap(true);

    for (const dsl::PropertyDefinition &input : std::as_const(m_schema)) {
        if (input.declaration["hidden"].toBool() && !needsAnswer(input))
            m_hidden.insert(input.name);
        for (const dsl::InputCondition &condition : dsl::conditionsOf(input))
            m_deciding.insert(condition.input);
    }
    m_inapplicable = namesNotApplying(m_schema, {});
    const bool isInputs = !m_schema.isEmpty() && m_blueprint->inputs.contains(m_schema.at(0).name)
                          && m_blueprint->inputs.at(0).declaration.isSharedWith(m_schema.at(0).declaration);
    for (const dsl::InputGroup &group :
         arrangeInputs(m_schema, isInputs ? m_blueprint->inputGroups : OrderedMap<dsl::InputGroup>()))
        addSection(group);
    foldLongForm();

    m_filter->setObjectName("inputs-filter");
    connect(m_filter, &QLineEdit::textChanged, this, &InputsForm::refresh);
    if (m_schema.size() - m_hidden.size() > mostInputsWithoutFilter) {
        connect(new QShortcut(QKeySequence::Find, this), &QShortcut::activated, this, [this] {
            m_filter->setFocus(Qt::ShortcutFocusReason);
            m_filter->selectAll();
        });
    } else {
        m_filter->hide();
    }
    refresh();
}

void InputsForm::addSection(const dsl::InputGroup &group)
{
    Section section{.inputs = group.inputs, .column = new QVBoxLayout};
    section.column->setSpacing(3 * unit);
    static_cast<QBoxLayout *>(layout())->addLayout(section.column);
    if (!group.name.isEmpty()) {
        section.heading = new InputGroupHeading(group.label, group.isCollapsible, this);
        section.heading->setObjectName("group:" + group.name);
        section.heading->setChecked(true);
        section.column->addWidget(section.heading);
        connect(section.heading, &QAbstractButton::toggled, this, &InputsForm::refresh);
    }
    for (const QString &name : group.inputs)
        m_sectionOf.insert(name, m_sections.size());
    m_sections.append(section);
}

void InputsForm::foldLongForm()
{
    if ((QSet(m_hidden) + m_inapplicable).size() + mostFieldsUnfolded >= m_schema.size())
        return;
    const QScopedValueRollback filling(m_isFilling, true);
    for (const Section &section : m_sections.mid(2)) {
        section.heading->setChecked(
            std::ranges::any_of(section.inputs, [this](const QString &name) { return lacksAnswer(name); }));
    }
}

InputField *InputsForm::fieldFor(const QString &name)
{
    if (InputField *made = m_fields.value(name))
        return made;
    auto *field = new InputField(m_blueprint, *m_schema.find(name), this);
    field->hide();
    field->setLocked(m_locked.contains(name));
    connect(field, &InputField::changed, this, [this] {
        if (m_isFilling)
            return;
        refresh();
        emit changed();
    });
    const Section &section = m_sections.at(m_sectionOf.value(name));
    const auto before = std::count_if(section.inputs.begin(), std::ranges::find(section.inputs, name),
                                      [this](const QString &other) { return m_fields.contains(other); });
    section.column->insertWidget(int(before) + (section.heading ? 1 : 0), field);
    m_fields.insert(name, field);
    m_hasNewFields = true;
    return field;
}

ValueMap InputsForm::decidingValues() const
{
    ValueMap values;
    for (const QString &name : m_deciding) {
        const InputField *field = m_fields.value(name);
        if (!field)
            continue;
        const Result<std::optional<Value>> value = field->value();
        if (value && *value)
            values.insert({name, **value});
        else if (const Entry *kept = m_remembered.find(name); kept && !field->isChanged())
            values.insert(*kept);
    }
    return values;
}

bool InputsForm::isInUse(const QString &name) const
{
    return m_fields.contains(name) && !m_inapplicable.contains(name);
}

bool InputsForm::lacksAnswer(const QString &name) const
{
    return needsAnswer(*m_schema.find(name)) && !m_inapplicable.contains(name)
           && !(m_fields.contains(name) && m_fields[name]->isAnswered());
}

bool InputsForm::matchesFilter(const QString &name) const
{
    const QString wanted = m_filter->text().simplified();
    if (m_hidden.contains(name))
        return wanted == name;
    if (wanted.isEmpty())
        return true;
    const dsl::PropertyDefinition &input = *m_schema.find(name);
    const QString text = name + u' ' + InputField::titleOf(input) + u' ' + input.description;
    return std::ranges::all_of(wanted.split(u' '),
                               [&](const QString &word) { return text.contains(word, Qt::CaseInsensitive); });
}

void InputsForm::refresh()
{
    if (m_isFilling)
        return;
    // A hidden input that has been given a value stays in sight.
    m_hidden.removeIf(
        [this](const QString &name) { return m_fields.contains(name) && m_fields[name]->isAnswered(); });
    if (!m_deciding.isEmpty())
        m_inapplicable = namesNotApplying(m_schema, decidingValues());
    // Otherwise each field that appears would lay the whole form out again.
    layout()->setEnabled(false);
    int found = 0;
    for (const Section &section : std::as_const(m_sections))
        found += refreshSection(section);
    const bool isFiltered = !m_filter->text().trimmed().isEmpty();
    const auto unused = std::ranges::count_if(std::as_const(m_inapplicable), [&](const QString &name) {
        return isFiltered && matchesFilter(name);
    });
    m_filterNote->setText(
        unused > 0 ? tr("Inputs that match, but do not apply with the present values: %1.").arg(unused)
                   : tr("No input matches."));
    m_filterNote->setVisible(isFiltered && (found == 0 || unused > 0));
    layout()->setEnabled(true);
    layout()->invalidate();
    if (std::exchange(m_hasNewFields, false))
        chainFocus();
}

int InputsForm::refreshSection(const Section &section)
{
    const bool isOpen = !section.heading || !section.heading->isCheckable() || section.heading->isChecked()
                        || !m_filter->text().trimmed().isEmpty();
    int found = 0;
    int missing = 0;
    int wrong = 0;
    for (const QString &name : section.inputs) {
        const bool passes = !m_inapplicable.contains(name) && matchesFilter(name);
        InputField *field = passes && isOpen ? fieldFor(name) : m_fields.value(name);
        if (field)
            field->setVisible(passes && isOpen);
        found += passes;
        missing += lacksAnswer(name);
        wrong += isInUse(name) && field->isMarked();
    }
    if (section.heading) {
        section.heading->setCounts(found, missing, wrong);
        section.heading->setVisible(found > 0);
    }
    return found;
}

void InputsForm::chainFocus()
{
    QWidget *previous = m_filter;
    const auto append = [&](QWidget *next) {
        if (next && next->focusPolicy() != Qt::NoFocus)
            setTabOrder(std::exchange(previous, next), next);
    };
    for (const Section &section : std::as_const(m_sections)) {
        append(section.heading);
        for (const QString &name : section.inputs)
            append(m_fields.contains(name) ? m_fields[name]->editor() : nullptr);
    }
}

void InputsForm::scrollToFocusSoon()
{
    QTimer::singleShot(0, this, [this] {
        // A field that has just appeared has no place until the layouts around it have run.
        for (QWidget *outer = parentWidget(); outer; outer = outer->parentWidget()) {
            QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
            auto *scroll = qobject_cast<QScrollArea *>(outer);
            for (InputField *field : std::as_const(m_fields)) {
                if (scroll && field->editor() == window()->focusWidget())
                    scroll->ensureWidgetVisible(field, 0, 8 * unit);
            }
        }
    });
}

void InputsForm::keyPressEvent(QKeyEvent *event)
{
    // In the filter, these must not deploy or close the dialog.
    if (m_filter->hasFocus() && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        focusFirst({});
    else if (event->key() == Qt::Key_Escape && !m_filter->text().isEmpty())
        m_filter->clear();
    else
        QWidget::keyPressEvent(event);
}

void InputsForm::showHidden()
{
    m_hidden.clear();
    refresh();
}

void InputsForm::showField(const QString &name)
{
    if (!m_schema.contains(name))
        return;
    m_hidden.remove(name);
    fieldFor(name);
    if (InputGroupHeading *heading = m_sections.at(m_sectionOf.value(name)).heading)
        heading->setChecked(true);
    m_filter->clear();
    refresh();
    scrollToFocusSoon();
}

void InputsForm::focusFirst(const QStringList &except)
{
    for (const Section &section : std::as_const(m_sections)) {
        for (const QString &name : section.inputs) {
            const InputField *field = m_fields.value(name);
            if (field && !field->isHidden() && field->editor()->isEnabled() && !except.contains(name))
                return field->editor()->setFocus();
        }
    }
}

std::optional<ValueMap> InputsForm::checkedValues()
{
    QString firstWrong;
    for (const Section &section : std::as_const(m_sections)) {
        for (const QString &name : section.inputs) {
            if ((isInUse(name) || lacksAnswer(name)) && !fieldFor(name)->check() && firstWrong.isEmpty())
                firstWrong = name;
        }
    }
    if (firstWrong.isEmpty())
        return values();
    showField(firstWrong);
    m_fields[firstWrong]->editor()->setFocus();
    return std::nullopt;
}

ValueMap InputsForm::values() const
{
    ValueMap values;
    for (const dsl::PropertyDefinition &input : m_schema) {
        if (!isInUse(input.name))
            continue;
        const InputField *field = m_fields[input.name];
        const Result<std::optional<Value>> value = field->value();
        if (!value || *value)
            values.insert({input.name, value ? **value : Value(field->text())});
    }
    return values;
}

ValueMap InputsForm::valuesToSave() const
{
    const ValueMap all = values();
    ValueMap harmless;
    for (const Entry &entry : dsl::typeValues(*m_blueprint, m_schema, all).values) {
        if (all.contains(entry.name)
            && (!InputField::isPassword(*m_schema.find(entry.name)) || entry.value.contains("get_secret")))
            harmless.insert(entry);
    }
    return harmless;
}

QStringList InputsForm::setValues(const ValueMap &values)
{
    QStringList unknown;
    m_isFilling = true;
    for (const Entry &entry : values) {
        if (m_schema.contains(entry.name))
            fieldFor(entry.name)->setValue(entry.value);
        else
            unknown.append(entry.name);
        m_hidden.remove(entry.name);
    }
    m_isFilling = false;
    refresh();
    if (unknown.size() < values.size())
        emit changed();
    return unknown;
}

void InputsForm::remember(const ValueMap &values)
{
    m_remembered = values;
    m_inapplicable = namesNotApplying(m_schema, values);
    m_isFilling = true;
    for (const dsl::PropertyDefinition &input : std::as_const(m_schema)) {
        if (const Entry *entry = values.find(input.name))
            fieldFor(input.name)->remember(entry->value);
        if (!dsl::allowsUpdate(input) && !m_inapplicable.contains(input.name) && !lacksAnswer(input.name)) {
            m_locked.insert(input.name);
            if (InputField *field = m_fields.value(input.name))
                field->setLocked(true);
        }
    }
    m_isFilling = false;
    foldLongForm();
    refresh();
}

void InputsForm::unlockNewInputs(const dsl::Schema &deployed)
{
    for (const QString &name : QSet(m_locked)) {
        if (deployed.contains(name))
            continue;
        m_locked.remove(name);
        if (InputField *field = m_fields.value(name))
            field->setLocked(false);
    }
}

ValueMap InputsForm::changedValues() const
{
    ValueMap changed;
    for (const Entry &entry : values()) {
        if (m_fields[entry.name]->isChanged())
            changed.insert(entry);
    }
    return changed;
}

QStringList InputsForm::clearedNames() const
{
    QStringList names;
    for (const Entry &entry : m_remembered) {
        if (isInUse(entry.name) && m_fields[entry.name]->isChanged()
            && m_fields[entry.name]->text().isEmpty())
            names.append(entry.name);
    }
    return names;
}

} // namespace cyano::ui
