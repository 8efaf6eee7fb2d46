#include "ui/console/pages/input_field.h"

#include "core/blueprint/diff/hidden_values.h"
#include "core/blueprint/dsl/conform.h"
#include "core/blueprint/dsl/functions.h"
#include "core/blueprint/dsl/input_sources.h"
#include "core/blueprint/dsl/input_typing.h"
#include "core/blueprint/dsl/plan.h"
#include "core/blueprint/dsl/secret_names.h"
#include "core/blueprint/yaml/emitter.h"
#include "core/system/secrets/generated.h"
#include "ui/common/theme/widgets.h"
#include "ui/console/pages/input_order.h"
#include "ui/console/pages/inputs_form.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QWheelEvent>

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
    // A list's constraints are about its items.
    if (input.type == u"list" && !input.itemType.isEmpty())
        return {};
    for (const Value &constraint : input.declaration["constraints"].list()) {
        ValueList choices;
        for (const Value &choice : constraint["valid_values"].list())
            choices.append(asDeclared(input, choice));
        if (!choices.isEmpty())
            return choices;
    }
    return {};
}

QString kindText(const dsl::Blueprint &blueprint, const dsl::PropertyDefinition &input)
{
    if (input.type == u"secret_key")
        return InputsForm::tr("name of a secret");
    if (input.type != u"list" || input.itemType.isEmpty())
        return input.type.section(u'.', -1);
    const dsl::DataType *item = blueprint.dataTypes.find(input.itemType);
    return InputsForm::tr("list of %1")
        .arg(item ? QString(u'{' + item->properties.names().join(u", ") + u'}') : input.itemType);
}

/// "integer · required · in range [1, 10]"
QString factsOf(const dsl::Blueprint &blueprint, const dsl::PropertyDefinition &input)
{
    QStringList facts{kindText(blueprint, input)};
    if (needsAnswer(input))
        facts.append(InputsForm::tr("required"));
    for (const Value &constraint : input.declaration["constraints"].list()) {
        for (const Entry &rule : constraint.map()) {
            const bool isExplained = rule.name == u"pattern" && constraint.contains("error_message");
            const bool isOffered = rule.name == u"valid_values" && !choicesOf(input).isEmpty();
            if (rule.name != u"error_message" && !isExplained && !isOffered
                && !dsl::containsFunction(rule.value))
                facts.append(QString(rule.name).replace(u'_', u' ') + u' ' + asText(rule.value, false));
        }
    }
    facts.removeAll(QString());
    return facts.join(QStringLiteral(" · "));
}

bool holdsTypedPassword(const Value &value)
{
    const Value &argument = value["get_secret"];
    return secrets::Generated::isGenerated(argument.list().value(0, argument).string())
           || std::ranges::any_of(value.list(), holdsTypedPassword)
           || std::ranges::any_of(value.map(), holdsTypedPassword, &Entry::value);
}

/// The wheel scrolls a long form past it, and changes no value on the way.
class InputChoice : public QComboBox
{
protected:
    void wheelEvent(QWheelEvent *event) override { event->ignore(); }
};

QWidget *makeEditor(const dsl::Blueprint &blueprint, const dsl::PropertyDefinition &input, bool isYaml)
{
    const QString fallback =
        input.defaultValue ? asText(asDeclared(input, *input.defaultValue), isYaml) : QString();
    if (const ValueList choices = choicesOf(input); !choices.isEmpty()) {
        auto *combo = new InputChoice;
        combo->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        combo->setFocusPolicy(Qt::StrongFocus);
        combo->addItem(input.defaultValue ? InputsForm::tr("%1 (default)").arg(fallback)
                                          : InputsForm::tr("Choose…"),
                       QString());
        for (const Value &choice : choices)
            combo->addItem(asText(choice, false), asText(choice, isYaml));
        return combo;
    }
    const bool isLong =
        input.type == u"textarea" || blueprint.dataTypes.contains(input.itemType)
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
    if (InputField::isPassword(input))
        line->setEchoMode(QLineEdit::Password);
    const bool hidesDefault = InputField::isPassword(input) && input.defaultValue;
    line->setPlaceholderText(hidesDefault ? InputsForm::tr("The blueprint's default") : fallback);
    return line;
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

InputField::InputField(dsl::BlueprintPtr blueprint, dsl::PropertyDefinition input, QWidget *parent)
    : QWidget(parent),
      m_blueprint(std::move(blueprint)),
      m_input(std::move(input)),
      m_isYaml(holdsYaml(m_input) || m_blueprint->dataTypes.contains(m_input.type)
               || !std::ranges::all_of(choicesOf(m_input), &Value::isString)),
      m_editor(makeEditor(*m_blueprint, m_input, m_isYaml)),
      m_facts(new Label({}, Font::Small, Role::SecondaryText)),
      m_error(new Label({}, Font::Small, Role::Failed))
{
    m_editor->setObjectName(m_input.name);
    m_editor->setAccessibleName(titleOf(m_input));
    m_editor->setAccessibleDescription(m_input.description);
    m_error->setWordWrap(true);
    m_error->hide();
    const auto follow = [this] {
        if (isMarked())
            check();
        emit changed();
    };
    if (const auto *combo = qobject_cast<QComboBox *>(m_editor))
        connect(combo, &QComboBox::currentIndexChanged, this, follow);
    else if (const auto *area = qobject_cast<QPlainTextEdit *>(m_editor))
        connect(area, &QPlainTextEdit::textChanged, this, follow);
    else
        connect(static_cast<QLineEdit *>(m_editor), &QLineEdit::textChanged, this, follow);

    auto *title = new Label(titleOf(m_input));
    title->setElideMode(Qt::ElideRight);
    if (title->text() != m_input.name)
        title->setToolTip(theme::plainToolTip(title->text() + u'\n' + m_input.name));
    m_facts->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_facts->setElideMode(Qt::ElideRight);
    setLocked(false);
    auto *heading = new QHBoxLayout;
    heading->addWidget(title);
    heading->addWidget(m_facts, 1);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(unit);
    column->addLayout(heading);
    column->addWidget(m_editor);
    column->addWidget(m_error);
    if (!m_input.description.isEmpty()) {
        auto *description = new Label(m_input.description.simplified(), Font::Small, Role::SecondaryText);
        description->setWordWrap(true);
        // A long address in it must not widen the form.
        description->setMinimumWidth(unit);
        column->addWidget(description);
    }
}

QString InputField::titleOf(const dsl::PropertyDefinition &input)
{
    const QString label = input.declaration["display_label"].string().simplified();
    return label.isEmpty() ? input.name : label;
}

bool InputField::isPassword(const dsl::PropertyDefinition &input)
{
    static const QRegularExpression sensitive("(password|passwd|secret|secret_key|api_key|token)$",
                                              QRegularExpression::CaseInsensitiveOption);
    return input.type != u"secret_key"
           && (input.name.contains(sensitive) || dsl::isNamedLikePassword(input.name));
}

QString InputField::text() const
{
    if (const auto *combo = qobject_cast<const QComboBox *>(m_editor))
        return combo->currentData().toString();
    if (const auto *area = qobject_cast<const QPlainTextEdit *>(m_editor))
        return area->toPlainText();
    return static_cast<const QLineEdit *>(m_editor)->text();
}

Result<std::optional<Value>> InputField::value() const
{
    const QString typed = text();
    if (m_loaded && typed == m_loadedText)
        return m_loaded;
    if (typed.isEmpty())
        return std::optional<Value>();
    if (!m_isYaml) {
        const Result<Value> read = dsl::readTypedText(typed);
        if (!read)
            return read.failure();
        return std::optional(*read);
    }
    // This is read on the GUI thread while the user types.
    constexpr qsizetype mostCharacters = 100'000;
    if (typed.size() > mostCharacters) {
        return fail(
            InputsForm::tr(
                "A typed value can have at most %L1 characters. The Deploy form can load a longer one from a file.")
                .arg(mostCharacters));
    }
    const yaml::DocumentPtr parsed = yaml::Document::parse(SourceFile::fromText(m_input.name, typed));
    if (!parsed->isValid())
        return fail(isPassword(m_input) ? InputsForm::tr("This is not valid YAML.")
                                        : parsed->diagnostics().first().summary);
    return std::optional(parsed->value());
}

void InputField::setValue(const Value &value)
{
    const Value typed =
        Value(dsl::typeValues(*m_blueprint, {m_input}, {{m_input.name, value}}).values)[m_input.name];
    setText(m_editor, asText(typed, m_isYaml));
    m_loaded = value;
    m_loadedText = text();
}

void InputField::remember(const Value &value)
{
    const bool isName = m_input.type == u"secret_key" && value.isString();
    m_isKept = !isName
               && (isPassword(m_input) || holdsTypedPassword(value)
                   || diff::HiddenValues().shown(value, {m_input.name}) != value);
    if (!m_isKept)
        setValue(value);
    else if (!m_clear)
        addClearButton();
    m_rememberedText = text();
    setLocked(!m_editor->isEnabled());
}

void InputField::addClearButton()
{
    m_clear = new QPushButton;
    m_clear->setObjectName("clear:" + m_input.name);
    m_clear->setAccessibleDescription(titleOf(m_input));
    m_clear->setAutoDefault(false);
    setButtonKind(m_clear, ButtonKind::Link);
    layout()->itemAt(0)->layout()->addWidget(m_clear);
    connect(m_clear, &QPushButton::clicked, this, [this] {
        std::swap(m_isKept, m_isCleared);
        setText(m_editor, {});
        setLocked(false);
        if (isMarked())
            check();
        emit changed();
    });
}

void InputField::setLocked(bool locked)
{
    m_editor->setEnabled(!locked);
    m_facts->setText(locked ? InputsForm::tr("cannot be updated") : factsOf(*m_blueprint, m_input));
    m_facts->setToolTip(theme::plainToolTip(m_facts->text()));
    m_editor->setToolTip(locked ? InputsForm::tr("The blueprint gives this input allow_update: false.")
                                : QString());
    if (m_isKept) {
        m_editor->setProperty("placeholderText",
                              locked ? InputsForm::tr("Kept") : InputsForm::tr("Kept; type to replace it"));
    } else if (m_isCleared) {
        m_editor->setProperty("placeholderText", InputsForm::tr("The update drops the kept value"));
    }
    if (m_clear) {
        m_clear->setText(m_isCleared ? InputsForm::tr("Keep") : InputsForm::tr("Clear"));
        m_clear->setVisible(!locked);
    }
}

QString InputField::fault() const
{
    const Result<std::optional<Value>> read = value();
    if (!read)
        return read.error();
    // A default is checked with the whole plan, since it may depend on other inputs.
    if (!*read && (m_input.defaultValue || m_isKept))
        return {};
    const auto checked =
        dsl::applyParameters(*m_blueprint, {m_input}, *read ? ValueMap{{m_input.name, **read}} : ValueMap());
    if (checked)
        return {};
    const Diagnostic &first = checked.error().first();
    const QString explanation = first.code == u"constraint-violated" ? first.detail.trimmed() : QString();
    return explanation.isEmpty() ? first.summary : explanation;
}

bool InputField::check()
{
    m_error->setText(fault());
    m_error->setVisible(isMarked());
    m_editor->setAccessibleDescription(isMarked() ? m_error->text() : m_input.description);
    return !isMarked();
}

bool InputField::isMarked() const
{
    return !m_error->text().isEmpty();
}

} // namespace cyano::ui
