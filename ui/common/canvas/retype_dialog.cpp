#include "ui/common/canvas/retype_dialog.h"

#include "core/base/threads.h"
#include "core/blueprint/edit/homes.h"
#include "core/blueprint/edit/values.h"
#include "ui/common/canvas/choices.h"
#include "ui/common/canvas/fuzzy.h"
#include "ui/common/canvas/row_delegate.h"
#include "ui/common/document/document.h"
#include "ui/common/document/workspace.h"
#include "ui/common/theme/widgets.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace cyano::ui {

void RetypeDialog::ask(Document *document, const QString &node, QWidget *parent)
{
    const edit::Home home = edit::homeOf(*document->blueprint(), edit::nodePath(node));
    if (const Result<> editable = document->checkEditable(*home.file); !editable)
        return document->notify(editable.error());
    (new RetypeDialog(document, node, parent))->open();
}

RetypeDialog::RetypeDialog(Document *document, QString node, QWidget *parent)
    : QDialog(parent),
      m_document(document),
      m_node(std::move(node)),
      m_catalog(new TypeCatalog(document, this)),
      m_search(makeSearchField(tr("Search types"))),
      m_types(new QListWidget),
      m_consequences(new QListWidget),
      m_heading(new Label({}, Font::Small, Role::SecondaryText))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Change Type"));
    auto *title = new Label(tr("Change the type of %1").arg(m_node), Font::Title);
    title->setElideMode(Qt::ElideMiddle);
    m_search->installEventFilter(this);
    m_types->setObjectName("types");
    m_types->setAccessibleName(tr("Types"));
    m_types->setItemDelegate(new RowDelegate(m_types));
    m_types->setUniformItemSizes(true);
    m_heading->setElideMode(Qt::ElideMiddle);
    m_consequences->setObjectName("consequences");
    m_consequences->setAccessibleName(tr("Consequences"));
    m_consequences->setSelectionMode(QAbstractItemView::NoSelection);
    m_consequences->setWordWrap(true);
    m_consequences->setSpacing(theme::unit);
    m_consequences->setIconSize({4 * theme::unit, 4 * theme::unit});
    for (QListWidget *list : {m_types, m_consequences})
        list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_confirm = buttons->addButton(tr("Change Type"), QDialogButtonBox::AcceptRole);
    setButtonKind(m_confirm, ButtonKind::Primary);
    setButtonKind(buttons->button(QDialogButtonBox::Cancel), ButtonKind::Plain);

    auto *layout = new QVBoxLayout(this);
    layout->addWidget(title);
    layout->addWidget(m_search);
    layout->addWidget(m_types, 1);
    layout->addWidget(m_heading);
    layout->addWidget(m_consequences, 1);
    layout->addWidget(buttons);
    m_confirm->setDefault(true);
    m_search->setFocus();
    resize(560, 540);

    connect(m_confirm, &QPushButton::clicked, this, &RetypeDialog::confirm);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_search, &QLineEdit::textChanged, this, [this] {
        m_previewed.clear();
        listTypes();
    });
    connect(m_catalog, &TypeCatalog::changed, this, &RetypeDialog::listTypes);
    connect(m_types, &QListWidget::currentRowChanged, this, &RetypeDialog::startPreview);
    listTypes();
}

void RetypeDialog::listTypes()
{
    constexpr qsizetype mostRows = 300;
    const dsl::Blueprint &blueprint = *m_document->blueprint();
    const dsl::Node *node = blueprint.nodes.find(m_node);
    QList<std::pair<std::pair<int, qsizetype>, TypeEntry>> ranked;
    for (const TypeEntry &entry : m_catalog->entries()) {
        const int score = matchScore(m_search->text(), entry.title, entry.type + u' ' + entry.origin());
        if (!node || entry.child || entry.type == node->type || score == 0)
            continue;
        // Of equal matches, the node's nearest relatives come first.
        const dsl::NodeType *type = blueprint.nodeTypes.find(entry.type);
        const qsizetype shared = std::ranges::count_if(
            node->typeHierarchy, [type](const QString &name) { return type && type->derivesFrom(name); });
        ranked.append({{score, shared}, entry});
    }
    std::ranges::stable_sort(ranked, std::greater(), [](const auto &each) { return each.first; });
    m_listed.clear();
    for (const auto &[rank, entry] : ranked.mid(0, mostRows))
        m_listed.append(entry);
    {
        const QSignalBlocker quiet(m_types);
        m_types->clear();
        int current = 0;
        for (const Choice &choice : typeChoices(m_listed)) {
            current = choice.id == m_previewed ? m_types->count() : current;
            auto *item =
                new QListWidgetItem(theme::icon(choice.glyph.icon, choice.glyph.role), choice.id, m_types);
            const dsl::NodeType *type = blueprint.nodeTypes.find(choice.id);
            const QFileInfo file(type ? type->range.path() : QString());
            // A file's name without its ending would read like a word.
            item->setData(RowDelegate::NoteRole,
                          choice.note == file.completeBaseName() ? file.fileName() : choice.note);
            item->setToolTip(theme::plainToolTip(choice.description));
        }
        m_types->setCurrentRow(current);
    }
    startPreview();
}

std::function<Result<edit::TypeChange>(const dsl::Blueprint &)> RetypeDialog::changeToChosen() const
{
    library::ImportOptions options = m_document->workspace()->importOptions();
    options.offline = true;
    return
        [options, node = m_node, entry = m_listed.value(m_types->currentRow())](const dsl::Blueprint &now) {
            library::ImportChain imports(options);
            return edit::changeNodeType(now, node, entry.type, entry.import, imports);
        };
}

void RetypeDialog::startPreview()
{
    const QString type = m_listed.value(m_types->currentRow()).type;
    if (!type.isEmpty() && type == m_previewed)
        return;
    m_previewed = type;
    m_isConfirmedEarly = false;
    m_confirm->setEnabled(false);
    m_consequences->clear();
    m_heading->setText(type.isEmpty() ? tr("No type matches.") : tr("With the type %1:").arg(type));
    if (!type.isEmpty() && !m_isWorking)
        workOutPreview();
}

void RetypeDialog::workOutPreview()
{
    m_isWorking = true;
    inBackground([change = changeToChosen(), blueprint = m_document->blueprint()] {
        return change(*blueprint);
    }).then(this, [this, type = m_previewed](const Result<edit::TypeChange> &preview) {
        m_isWorking = false;
        if (type == m_previewed)
            showPreview(preview);
        else if (!m_previewed.isEmpty())
            workOutPreview();
    });
}

void RetypeDialog::showPreview(const Result<edit::TypeChange> &preview)
{
    const auto add = [this](const QString &icon, Role role, const QString &text) {
        new QListWidgetItem(theme::icon(icon, role), text, m_consequences);
    };
    if (!preview)
        return add("error", Role::Failed, preview.error());
    QList<edit::Consequence> effects = preview->effects;
    while (!effects.isEmpty() && effects.first().breaks)
        add("error", Role::Failed, effects.takeFirst().text);
    for (const edit::Consequence &loss : preview->dropped)
        add("delete", Role::Warning, loss.text);
    for (const edit::Consequence &effect : std::as_const(effects))
        add("info", Role::Accent, effect.text);
    const bool isHarmless = m_consequences->count() == 0;
    if (isHarmless)
        add("check", Role::Done, tr("Everything that the node has still fits."));
    if (const QString import = m_listed.value(m_types->currentRow()).import; !import.isEmpty())
        add("import", Role::Accent, tr("The import %1 is added.").arg(import));
    m_confirm->setEnabled(true);
    if (m_isConfirmedEarly && isHarmless)
        confirm();
}

void RetypeDialog::confirm()
{
    Change change;
    change.title = tr("Change the type of %1").arg(m_node);
    change.edit = [retype = changeToChosen()](const dsl::Blueprint &now) -> edit::EditResult {
        const Result<edit::TypeChange> result = retype(now);
        if (!result)
            return result.failure();
        return result->edits;
    };
    m_document->run(change);
    accept();
}

bool RetypeDialog::eventFilter(QObject *watched, QEvent *event)
{
    if (watched != m_search || event->type() != QEvent::KeyPress)
        return QDialog::eventFilter(watched, event);
    const int key = static_cast<QKeyEvent *>(event)->key();
    if (key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown)
        return QCoreApplication::sendEvent(m_types, event);
    if (key == Qt::Key_Return || key == Qt::Key_Enter)
        m_isConfirmedEarly = true;
    return false;
}

} // namespace cyano::ui
