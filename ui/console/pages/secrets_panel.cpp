#include "ui/console/pages/secrets_panel.h"

#include "ui/common/theme/prompts.h"
#include "ui/console/pages/secret_field.h"
#include "ui/console/run/fact_list.h"
#include "ui/console/run/form_dialog.h"
#include "ui/console/run/run_words.h"

#include <QBoxLayout>
#include <QDateTime>
#include <QToolButton>

namespace cyano::ui {

namespace {

class SecretDialog : public FormDialog
{
public:
    SecretDialog(targets::Target *target, const QString &name, const QStringList &existing, QWidget *parent)
        : FormDialog(name.isEmpty() ? SecretsPanel::tr("Add a Secret") : SecretsPanel::tr("Set %1").arg(name),
                     SecretsPanel::tr("Target: %1").arg(target->name()), parent)
    {
        auto *nameField = new QLineEdit(name);
        nameField->setAccessibleName(SecretsPanel::tr("Name"));
        nameField->setReadOnly(!name.isEmpty());
        auto *value = new SecretField(SecretsPanel::tr("Value"));
        for (QLineEdit *field : std::initializer_list<QLineEdit *>{nameField, value}) {
            form()->addWidget(new Label(field->accessibleName()));
            form()->addWidget(field);
            form()->addSpacing(2 * theme::unit);
        }
        addButton(SecretsPanel::tr("Store"), [=, this] {
            if (value->text().isEmpty())
                return refuse(SecretsPanel::tr("A secret needs a value."));
            if (const QString typed = nameField->text().trimmed(); name.isEmpty() && existing.contains(typed))
                return refuse(
                    SecretsPanel::tr(
                        "There is already a secret called %1. To replace its value, choose it in the list.")
                        .arg(typed));
            setBusy(true);
            target->secrets()
                .set(nameField->text().trimmed(), value->text())
                .then(this, [this](const Result<> &stored) { stored ? accept() : refuse(stored.error()); });
        });
        (name.isEmpty() ? nameField : value)->setFocus();
        fitForm();
    }
};

} // namespace

SecretsPanel::SecretsPanel(targets::Target *target, QWidget *parent)
    : QWidget(parent),
      m_target(target),
      m_banner(new Banner),
      m_list(new FactList(tr("Secrets"))),
      m_empty(new EmptyState({"lock"},
                             tr("There are no secrets yet. A blueprint reads one with get_secret, and its "
                                "value is hidden in every panel, copy and export."))),
      m_tools(new QWidget(this))
{
    m_list->setObjectName("secrets");
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_banner);
    column->addWidget(m_list, 1);
    column->addWidget(m_empty, 1);
    m_empty->hide();

    auto *row = new QHBoxLayout(m_tools);
    row->setContentsMargins({});
    row->setSpacing(theme::unit);
    const auto addTool = [&](const QString &icon, const QString &text, const std::function<void()> &run) {
        QToolButton *button = makeIconButton(icon, text);
        connect(button, &QToolButton::clicked, this, run);
        row->addWidget(button);
        return button;
    };
    addTool("add", tr("Add a secret"), [this] { edit({}); });
    QToolButton *replace = addTool("edit", tr("Set its value"), [this] { edit(currentName()); });
    QToolButton *remove = addTool("delete", tr("Remove the secret"), [this] { confirmRemoval(); });
    const auto enableTools = [=, this] {
        replace->setEnabled(!currentName().isEmpty());
        remove->setEnabled(!currentName().isEmpty());
    };
    enableTools();
    if (const Result<> able = target->can(targets::Ability::Secrets); !able) {
        m_tools->setEnabled(false);
        m_banner->showMessage(Role::Accent, able.error());
    }
    connect(m_list, &QListWidget::currentTextChanged, this, enableTools);
    connect(m_list, &QListWidget::doubleClicked, replace, &QToolButton::click);
}

void SecretsPanel::setNeeded(const QStringList &names)
{
    if (std::exchange(m_needed, names) != names)
        showSecrets();
}

void SecretsPanel::showEvent(QShowEvent *)
{
    if (m_tools->isEnabled())
        reload();
}

void SecretsPanel::reload()
{
    m_target->secrets().list().then(this, [this](const Result<QList<targets::Secret>> &secrets) {
        m_secrets = secrets ? *secrets : QList<targets::Secret>();
        secrets ? m_banner->hide() : m_banner->showMessage(Role::Warning, secrets.error());
        showSecrets();
    });
}

void SecretsPanel::showSecrets()
{
    const auto row = [](const QString &icon, Role role, const QString &name, const QString &detail) {
        return Fact{.icon = icon, .role = role, .title = name, .detail = detail, .pick = {.property = name}};
    };
    Facts used;
    Facts others;
    for (const QString &name : std::as_const(m_needed)) {
        if (std::ranges::find(m_secrets, name, &targets::Secret::name) == m_secrets.end())
            used << row("warning", Role::Warning, name, tr("Missing"));
    }
    for (const targets::Secret &secret : std::as_const(m_secrets)) {
        const QString detail =
            secret.fromEnvironment
                ? tr("From the environment")
                : tr("Set %1").arg(ageText(QDateTime::currentMSecsSinceEpoch() - secret.updatedAt));
        (m_needed.contains(secret.name) ? used : others) << row("lock", Role::Function, secret.name, detail);
    }
    Facts facts;
    if (!used.isEmpty()) {
        facts << Fact::caption(tr("Read by this deployment")) << used;
        if (!others.isEmpty())
            facts << Fact::caption(tr("Others"));
    }
    facts << others;
    // Secrets that could not be listed may well exist.
    m_empty->setVisible(facts.isEmpty() && m_banner->isHidden());
    m_list->setVisible(m_empty->isHidden());
    m_list->setFacts(facts);
}

QString SecretsPanel::currentName() const
{
    return m_list->facts().value(m_list->currentRow()).pick.property;
}

void SecretsPanel::edit(const QString &name)
{
    QStringList existing;
    for (const targets::Secret &secret : std::as_const(m_secrets))
        existing.append(secret.name);
    auto *dialog = new SecretDialog(m_target, name, existing, this);
    connect(dialog, &QDialog::accepted, this, &SecretsPanel::reload);
    dialog->open();
}

void SecretsPanel::confirmRemoval()
{
    const auto remove = [this, name = currentName()] {
        m_target->secrets().remove(name).then(this, [this, name](const Result<> &removed) {
            if (!removed)
                showError(this, tr("%1 was not removed").arg(name), removed.error());
            reload();
        });
    };
    ask(this, tr("Remove the secret %1?").arg(currentName()),
        tr("Its value cannot be brought back, and operations that read it will not run."),
        {{tr("Remove"), remove, ButtonKind::Danger}});
}

} // namespace cyano::ui
