#include "ui/shell/window/settings_dialog.h"

#include "core/base/language.h"
#include "ui/common/theme/prompts.h"
#include "ui/shell/window/settings.h"
#include "ui/shell/window/starters.h"

#include <QActionGroup>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>

namespace cyano::ui {

using theme::unit;

namespace {

QWidget *choiceAmong(const QActionGroup *group)
{
    auto *choice = new QComboBox;
    choice->setObjectName("theme");
    const QList<QAction *> actions = group->actions();
    for (const QAction *action : actions)
        choice->addItem(action->iconText());
    choice->setCurrentIndex(int(actions.indexOf(group->checkedAction())));
    QObject::connect(choice, &QComboBox::activated, group, [actions](int row) { actions[row]->trigger(); });
    return choice;
}

} // namespace

SettingsDialog::SettingsDialog(Settings *settings, const QActionGroup *themes, QWidget *parent)
    : QDialog(parent), m_settings(settings)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Settings"));
    auto *note =
        new Label(tr("A new language is used from the next start. German and Chinese are model-translated. "
                     "Logs and the manual are in English."),
                  Font::Small, Role::SecondaryText);
    note->setWordWrap(true);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton *reset = buttons->addButton(tr("&Reset the Window Layout"), QDialogButtonBox::ResetRole);
    reset->setAutoDefault(false);
    connect(reset, &QPushButton::clicked, this, &SettingsDialog::layoutResetRequested);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto *form = new QFormLayout(this);
    form->setVerticalSpacing(3 * unit);
    form->setSizeConstraint(QLayout::SetFixedSize);
    form->addRow(new Label(windowTitle(), Font::Title));
    form->addRow(tr("&Theme"), choiceAmong(themes));
    form->addRow(tr("&Folder for new blueprints"), makeFolderField());
    form->addRow(tr("&Language"), makeLanguageChoice());
    form->addRow(note);
    form->addRow(buttons);
}

QWidget *SettingsDialog::makeLanguageChoice()
{
    auto *choice = new QComboBox;
    choice->setObjectName("language");
    choice->addItem(tr("Follow the System"), QString());
    for (const Language &language : languages())
        choice->addItem(language.name, language.code);
    choice->setCurrentIndex(std::max(0, choice->findData(m_settings->language())));
    connect(choice, &QComboBox::activated, this,
            [this, choice] { m_settings->setValue("language", choice->currentData()); });
    return choice;
}

QWidget *SettingsDialog::makeFolderField()
{
    auto *field = new QLineEdit(friendlyPath(m_settings->projectsFolder()));
    field->setObjectName("folder");
    field->setMinimumWidth(80 * unit);
    const auto keep = [this, field](const QString &path) {
        m_settings->setValue("projectsFolder", path);
        field->setText(friendlyPath(path));
    };
    connect(field, &QLineEdit::editingFinished, this, [field, keep] {
        if (field->isModified())
            keep(typedPath(field->text()));
    });
    QAction *browse = field->addAction(theme::icon("folder"), QLineEdit::TrailingPosition);
    browse->setText(tr("Choose a folder"));
    connect(browse, &QAction::triggered, this,
            [this, keep] { chooseFolder(this, tr("Choose a folder"), m_settings->projectsFolder(), keep); });
    return field;
}

} // namespace cyano::ui
