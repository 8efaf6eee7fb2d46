#include "ui/common/canvas/delete_dialog.h"

#include "core/blueprint/edit/nodes.h"
#include "ui/common/theme/widgets.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QListWidget>

namespace cyano::ui {

DeleteDialog::DeleteDialog(dsl::BlueprintPtr blueprint, QStringList nodes, QWidget *parent)
    : QDialog(parent),
      m_blueprint(std::move(blueprint)),
      m_nodes(std::move(nodes)),
      m_withContents(new QCheckBox),
      m_list(new QListWidget)
{
    setWindowTitle(tr("Delete"));
    auto *title = new Label(m_nodes.size() == 1 ? tr("Delete %1?").arg(m_nodes.first())
                                                : tr("Delete %n nodes?", nullptr, int(m_nodes.size())),
                            Font::Title);
    title->setElideMode(Qt::ElideMiddle);

    QStringList contents = edit::withContents(*m_blueprint, m_nodes);
    contents.removeIf([this](const QString &name) { return m_nodes.contains(name); });
    m_withContents->setText(tr("Also delete the %n nodes inside", nullptr, int(contents.size())));
    m_withContents->setChecked(!contents.isEmpty());
    m_list->setAccessibleName(tr("Consequences"));
    m_list->setSelectionMode(QAbstractItemView::NoSelection);
    m_list->setWordWrap(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton *confirm = buttons->addButton(tr("Delete"), QDialogButtonBox::AcceptRole);
    setButtonKind(confirm, ButtonKind::Danger);

    auto *layout = new QVBoxLayout(this);
    layout->addWidget(title);
    layout->addWidget(m_list);
    layout->addWidget(m_withContents);
    layout->addWidget(buttons);
    m_withContents->setVisible(!contents.isEmpty());
    QPushButton *cancel = buttons->button(QDialogButtonBox::Cancel);
    setButtonKind(cancel, ButtonKind::Plain);
    cancel->setDefault(true);
    cancel->setFocus();
    resize(500, 280);

    connect(confirm, &QPushButton::clicked, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_withContents, &QCheckBox::toggled, this, &DeleteDialog::listConsequences);
    listConsequences();
}

bool DeleteDialog::isNeeded(const dsl::Blueprint &blueprint, const QStringList &nodes)
{
    return edit::withContents(blueprint, nodes).size() > nodes.size()
           || !edit::previewRemoval(blueprint, nodes).isEmpty();
}

QStringList DeleteDialog::nodes() const
{
    return m_withContents->isChecked() ? edit::withContents(*m_blueprint, m_nodes) : m_nodes;
}

void DeleteDialog::listConsequences()
{
    m_list->clear();
    const QStringList doomed = nodes();
    for (const edit::Consequence &consequence : edit::previewRemoval(*m_blueprint, doomed))
        new QListWidgetItem(consequence.breaks ? theme::icon("error", Role::Failed) : theme::icon("link"),
                            consequence.text, m_list);
    for (const QString &name : doomed) {
        if (!m_nodes.contains(name))
            new QListWidgetItem(theme::icon("delete"), tr("%1 is inside, and is deleted too.").arg(name),
                                m_list);
    }
}

} // namespace cyano::ui
