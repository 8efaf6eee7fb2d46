#include "ui/shell/window/new_dialog.h"

#include "core/blueprint/dsl/dialect.h"
#include "ui/common/theme/prompts.h"
#include "ui/common/theme/two_line_delegate.h"
#include "ui/shell/window/starters.h"

#include <QAction>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace cyano::ui {

using theme::unit;

NewDialog::NewDialog(const QString &location, QWidget *parent)
    : QDialog(parent),
      m_templates(new QListWidget),
      m_name(new QLineEdit(QFileInfo(unusedFolder(location, "my-blueprint")).fileName())),
      m_location(new QLineEdit(friendlyPath(location))),
      m_dialect(new QComboBox),
      m_error(new Banner)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("New Blueprint"));
    m_templates->setAccessibleName(tr("Template"));
    m_templates->setFrameShape(QFrame::NoFrame);
    m_templates->setItemDelegate(new TwoLineDelegate(this));
    for (const Starter &starter : templates()) {
        auto *item = new QListWidgetItem(theme::icon(starter.icon, Role::Accent), starter.title, m_templates);
        item->setData(TwoLineDelegate::DetailRole, starter.detail);
    }
    m_templates->setCurrentRow(0);
    m_templates->setFixedHeight(m_templates->count() * m_templates->sizeHintForRow(0));
    m_dialect->addItem(tr("Cloudify"), int(dsl::Dialect::Cloudify));
    m_dialect->addItem(tr("Dell (%1)").arg(dsl::newestLanguage(dsl::Dialect::Dell).name),
                       int(dsl::Dialect::Dell));
    m_dialect->addItem(tr("NativeEdge (%1)").arg(dsl::newestLanguage(dsl::Dialect::NativeEdge).name),
                       int(dsl::Dialect::NativeEdge));
    QAction *browse = m_location->addAction(theme::icon("folder"), QLineEdit::TrailingPosition);
    browse->setText(tr("Choose a folder"));
    connect(browse, &QAction::triggered, this, [this] {
        chooseFolder(this, tr("Location"), this->location(),
                     [this](const QString &path) { m_location->setText(friendlyPath(path)); });
    });

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton *create = buttons->addButton(tr("Create"), QDialogButtonBox::AcceptRole);
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    setButtonKind(create, ButtonKind::Primary);
    connect(buttons, &QDialogButtonBox::accepted, this, &NewDialog::createFolder);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto *form = new QFormLayout(this);
    form->setVerticalSpacing(3 * unit);
    form->addRow(new Label(tr("New blueprint"), Font::Title));
    form->addRow(m_templates);
    form->addRow(tr("&Name"), m_name);
    form->addRow(tr("&Location"), m_location);
    form->addRow(tr("&Dialect"), m_dialect);
    form->addRow(m_error);
    form->addRow(buttons);
    create->setDefault(true);
    setMinimumWidth(116 * unit);
    m_name->selectAll();
    m_name->setFocus();
}

QString NewDialog::location() const
{
    return typedPath(m_location->text());
}

void NewDialog::createFolder()
{
    const QString name = m_name->text().trimmed();
    if (name.isEmpty() || name.startsWith(u'.') || name.contains(u'/') || name.contains(u'\\'))
        return m_error->showMessage(Role::Failed, tr("Give it a name that a folder can have."));
    const Result<QString> blueprint =
        copyStarter(templates().at(m_templates->currentRow()).folder, QDir(location()).filePath(name),
                    dsl::Dialect(m_dialect->currentData().toInt()));
    if (!blueprint)
        return m_error->showMessage(Role::Failed, blueprint.error());
    accept();
    emit created(*blueprint, location());
}

} // namespace cyano::ui
