#include "ui/console/pages/inputs_form.h"

#include "core/blueprint/diff/hidden_values.h"
#include "core/blueprint/dsl/conform.h"
#include "core/blueprint/dsl/input_sources.h"
#include "core/blueprint/dsl/input_typing.h"
#include "core/blueprint/dsl/plan.h"
#include "core/blueprint/dsl/secret_names.h"
#include "core/blueprint/yaml/emitter.h"
#include "core/system/secrets/generated.h"
#include "ui/common/theme/widgets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QRegularExpression>

namespace cyano::ui {

using theme::unit;

namespace {

QString asText(const Value &value, bool isYaml)
{
    return value.isString() && !isYaml ? value.string() : yaml::toFlowYaml(value);
}

/// What is declared as text is shown as it is written, such as `3.10`.
Value asDeclared(const dsl::PropertyDefinition &input, const Value &value)
{
    return dsl::isTextType(input.type) ? dsl::asWritten(value) : value;
}

bool holdsYaml(const dsl::PropertyDefinition &input)
{
    static const QStringList primitives{"integer", "float", "boolean", "list", "dict"};
    if (input.type.isEmpty())
        return input.defaultValue && !input.defaultValue->isString() && !input.defaultValue->isNull();
    return primitives.contains(input.type);
}

ValueList choicesOf(const dsl::PropertyDefinition &input)
{
    if (input.type == u"boolean"
        || (input.type.isEmpty() && input.defaultValue && input.defaultValue->isBool()))
        return {Value(true), Value(false)};
    for (const Value &constraint : input.declaration["constraints"].list()) {
        ValueList choices;
        for (const Value &choice : constraint["valid_values"].list())
            choices.append(asDeclared(input, choice));
        if (!choices.isEmpty())
            return choices;
    }
    return {};
}

/// "integer · in_range [1, 10] · required"
QString factsOf(const dsl::PropertyDefinition &input)
{
    QStringList facts{input.type.section(u'.', -1)};
    for (const Value &constraint : input.declaration["constraints"].list()) {
        for (const Entry &rule : constraint.map()) {
            if (rule.name != u"valid_values" && rule.name != u"error_message")
                facts.append(QString(rule.name).replace(u'_', u' ') + u' ' + asText(rule.value, false));
        }
    }
    if (input.required && !input.defaultValue)
        facts.append(InputsForm::tr("required"));
    facts.removeAll(QString());
    return facts.join(QStringLiteral(" · "));
}

bool isPassword(const QString &name)
{
    static const QRegularExpression sensitive("(password|passwd|secret|secret_key|api_key|token)$",
                                              QRegularExpression::CaseInsensitiveOption);
    return name.contains(sensitive) || dsl::isNamedLikePassword(name);
}

bool holdsTypedPassword(const Value &value)
{
    const Value &argument = value["get_secret"];
    return secrets::Generated::isGenerated(argument.list().value(0, argument).string())
           || std::ranges::any_of(value.list(), holdsTypedPassword)
           || std::ranges::any_of(value.map(), holdsTypedPassword, &Entry::value);
}

QWidget *makeEditor(const dsl::PropertyDefinition &input, bool isYaml)
{
    const QString fallback =
        input.defaultValue ? asText(asDeclared(input, *input.defaultValue), isYaml) : QString();
    if (const ValueList choices = choicesOf(input); !choices.isEmpty()) {
        auto *combo = new QComboBox;
        combo->addItem(input.defaultValue ? InputsForm::tr("%1 (default)").arg(fallback)
                                          : InputsForm::tr("Choose…"),
                       QString());
        for (const Value &choice : choices)
            combo->addItem(asText(choice, false), asText(choice, isYaml));
        return combo;
    }
    const bool isLong =
        input.type == u"textarea"
        || (isYaml && input.type != u"integer" && input.type != u"float" && input.itemType.isEmpty()
            && !(input.defaultValue && input.defaultValue->isScalar()));
    if (isLong) {
        auto *text = new QPlainTextEdit;
        text->setPlaceholderText(fallback);
        text->setTabChangesFocus(true);
        text->setFixedHeight(18 * unit);
        text->setFont(theme::font(Font::Mono));
        return text;
    }
    auto *line = new QLineEdit;
    line->setFont(theme::font(Font::Mono));
    if (isPassword(input.name))
        line->setEchoMode(QLineEdit::Password);
    const bool hidesDefault = isPassword(input.name) && input.defaultValue;
    line->setPlaceholderText(hidesDefault ? InputsForm::tr("The blueprint's default") : fallback);
    return line;
}

QString textOf(const QWidget *editor)
{
    if (const auto *combo = qobject_cast<const QComboBox *>(editor))
        return combo->currentData().toString();
    if (const auto *text = qobject_cast<const QPlainTextEdit *>(editor))
        return text->toPlainText();
    return static_cast<const QLineEdit *>(editor)->text();
}

void setText(QWidget *editor, const QString &text)
{
    if (auto *combo = qobject_cast<QComboBox *>(editor)) {
        // A value that is not one of the choices is kept, so that the check can say so.
        if (combo->findData(text) < 0)
            combo->addItem(text, text);
        combo->setCurrentIndex(combo->findData(text));
    } else if (auto *area = qobject_cast<QPlainTextEdit *>(editor)) {
        area->setPlainText(text);
    } else {
        static_cast<QLineEdit *>(editor)->setText(text);
    }
}

} // namespace

InputsForm::InputsForm(dsl::BlueprintPtr blueprint, dsl::Schema schema, QWidget *parent)
    : QWidget(parent), m_blueprint(std::move(blueprint)), m_schema(std::move(schema))
{
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(unit);
    // What must be answered comes first.
    for (const bool needed : {true, false}) {
        for (const dsl::PropertyDefinition &input : m_schema) {
            if (needed == (input.required && !input.defaultValue)
                && (needed || !input.declaration["hidden"].toBool()))
                addField(input);
        }
    }
}

void InputsForm::showHidden()
{
    for (const dsl::PropertyDefinition &input : std::as_const(m_schema)) {
        if (!m_fields.contains(input.name))
            addField(input);
    }
}

void InputsForm::showField(const QString &name)
{
    if (const dsl::PropertyDefinition *input = m_schema.find(name); input && !m_fields.contains(name))
        addField(*input);
}

void InputsForm::focusFirst(const QStringList &except)
{
    const auto first =
        std::ranges::find_if(m_fields, [&](const Field &field) { return !except.contains(field.name); });
    if (first != m_fields.end())
        first->editor->setFocus();
}

void InputsForm::addField(const dsl::PropertyDefinition &input)
{
    const bool isYaml =
        holdsYaml(input) || m_blueprint->dataTypes.contains(input.type)
        || std::ranges::any_of(choicesOf(input), [](const Value &choice) { return !choice.isString(); });
    const Field field{input.name, makeEditor(input, isYaml), new Label({}, Font::Small, Role::Failed),
                      isYaml};
    const QString displayLabel = input.declaration["display_label"].string();
    const QString title = displayLabel.isEmpty() ? input.name : displayLabel;
    field.editor->setObjectName(input.name);
    field.editor->setAccessibleName(title);
    field.editor->setAccessibleDescription(input.description);
    field.error->setWordWrap(true);
    field.error->hide();
    if (const auto *combo = qobject_cast<QComboBox *>(field.editor))
        connect(combo, &QComboBox::currentIndexChanged, this, &InputsForm::changed);
    else if (const auto *area = qobject_cast<QPlainTextEdit *>(field.editor))
        connect(area, &QPlainTextEdit::textChanged, this, &InputsForm::changed);
    else
        connect(static_cast<QLineEdit *>(field.editor), &QLineEdit::textChanged, this, &InputsForm::changed);

    auto *column = static_cast<QBoxLayout *>(layout());
    if (!m_fields.isEmpty())
        column->addSpacing(2 * unit);
    auto *facts = new Label(factsOf(input), Font::Small, Role::SecondaryText);
    facts->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    facts->setElideMode(Qt::ElideRight);
    auto *heading = new QHBoxLayout;
    heading->addWidget(new Label(title));
    heading->addWidget(facts, 1);
    column->addLayout(heading);
    column->addWidget(field.editor);
    column->addWidget(field.error);
    if (!input.description.isEmpty()) {
        auto *description = new Label(input.description.simplified(), Font::Small, Role::SecondaryText);
        description->setWordWrap(true);
        column->addWidget(description);
    }
    if (!m_fields.isEmpty())
        setTabOrder(m_fields.at(m_fields.size() - 1).editor, field.editor);
    m_fields.insert(field);
}

Result<std::optional<Value>> InputsForm::valueOf(const Field &field) const
{
    const QString text = textOf(field.editor);
    if (field.loaded && text == field.loadedText)
        return field.loaded;
    if (text.isEmpty())
        return std::optional<Value>();
    if (!field.isYaml) {
        const Result<Value> typed = dsl::readTypedText(text);
        if (!typed)
            return typed.failure();
        return std::optional(*typed);
    }
    const yaml::DocumentPtr parsed = yaml::Document::parse(SourceFile::fromText(field.name, text));
    if (!parsed->isValid())
        return fail(isPassword(field.name) ? tr("This is not valid YAML.")
                                           : parsed->diagnostics().first().summary);
    return std::optional(parsed->value());
}

std::optional<ValueMap> InputsForm::checkedValues()
{
    ValueMap values;
    QWidget *firstWrong = nullptr;
    for (const Field &field : m_fields) {
        const Result<std::optional<Value>> value = valueOf(field);
        QString error = value ? QString() : value.error();
        if (value) {
            ValueMap given;
            if (*value) {
                given.insert({field.name, **value});
                values.insert({field.name, **value});
            }
            // A default is checked with the whole plan, since it may depend on other inputs.
            const dsl::PropertyDefinition &input = *m_schema.find(field.name);
            const bool isKept = m_remembered.contains(field.name) && m_remembered[field.name].isEmpty();
            if (*value || !(input.defaultValue || isKept)) {
                if (const auto checked = dsl::applyParameters(*m_blueprint, {input}, given); !checked)
                    error = checked.error().first().summary;
            }
        }
        field.error->setText(error);
        field.error->setVisible(!error.isEmpty());
        if (!error.isEmpty() && !firstWrong)
            firstWrong = field.editor;
    }
    if (!firstWrong)
        return values;
    firstWrong->setFocus();
    return std::nullopt;
}

ValueMap InputsForm::values() const
{
    ValueMap values;
    for (const Field &field : m_fields) {
        const Result<std::optional<Value>> value = valueOf(field);
        if (!value || *value)
            values.insert({field.name, value ? **value : Value(textOf(field.editor))});
    }
    return values;
}

ValueMap InputsForm::valuesToSave() const
{
    const ValueMap all = values();
    ValueMap harmless;
    for (const Entry &entry : dsl::typeValues(*m_blueprint, m_schema, all).values) {
        if (all.contains(entry.name) && (!isPassword(entry.name) || entry.value.contains("get_secret")))
            harmless.insert(entry);
    }
    return harmless;
}

QStringList InputsForm::setValues(const ValueMap &values)
{
    QStringList unknown;
    for (const Entry &entry : values) {
        const dsl::PropertyDefinition *input = m_schema.find(entry.name);
        if (!input) {
            unknown.append(entry.name);
            continue;
        }
        if (!m_fields.contains(entry.name))
            addField(*input);
        Field &field = m_fields.edit(m_fields.indexOf(entry.name));
        field.loaded = entry.value;
        const Value typed = Value(dsl::typeValues(*m_blueprint, {*input}, {entry}).values)[entry.name];
        setText(field.editor, asText(typed, field.isYaml));
        field.loadedText = textOf(field.editor);
    }
    return unknown;
}

void InputsForm::remember(const ValueMap &values)
{
    for (const Entry &entry : values) {
        const dsl::PropertyDefinition *input = m_schema.find(entry.name);
        if (!input)
            continue;
        if (!m_fields.contains(entry.name))
            addField(*input);
        QWidget *editor = m_fields.find(entry.name)->editor;
        if (isPassword(entry.name) || holdsTypedPassword(entry.value)
            || diff::HiddenValues().shown(entry.value, {entry.name}) != entry.value)
            editor->setProperty("placeholderText", tr("Kept; type to replace it"));
        else
            setValues({entry});
        m_remembered.insert(entry.name, textOf(editor));
    }
}

ValueMap InputsForm::changedValues() const
{
    ValueMap changed;
    for (const Entry &entry : values()) {
        if (m_remembered.value(entry.name) != textOf(m_fields.find(entry.name)->editor))
            changed.insert(entry);
    }
    return changed;
}

QStringList InputsForm::clearedNames() const
{
    QStringList names;
    for (const Field &field : m_fields) {
        if (!m_remembered.value(field.name).isEmpty() && textOf(field.editor).isEmpty())
            names.append(field.name);
    }
    return names;
}

} // namespace cyano::ui
