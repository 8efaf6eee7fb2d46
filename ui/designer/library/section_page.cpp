#include "ui/designer/library/section_page.h"

#include "core/base/threads.h"
#include "ui/common/installing/install_dialog.h"
#include "ui/common/theme/widgets.h"
#include "ui/designer/library/section_view.h"

#include <QClipboard>
#include <QFileDialog>
#include <QFormLayout>
#include <QGuiApplication>
#include <QLineEdit>
#include <QPushButton>
#include <QShortcut>

namespace cyano::ui {

namespace {

/// Return belongs to the form, whichever button was used last.
QPushButton *withoutDefault(QPushButton *button)
{
    button->setAutoDefault(false);
    return button;
}

} // namespace

SectionPage::SectionPage(Section section, QWidget *parent)
    : QWidget(parent),
      m_section(std::move(section)),
      m_view(new SectionView(m_section.glyph)),
      m_empty(new EmptyState(m_section.glyph, m_section.emptyText)),
      m_stack(new SectionCard),
      m_banner(new Banner)
{
    auto *introduction = new Label(m_section.introduction, Font::Body, Role::SecondaryText);
    introduction->setWordWrap(true);
    m_view->setAccessibleName(m_section.title);
    m_stack->addWidget(m_view);
    m_stack->addWidget(m_empty);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 3 * theme::unit, 0, 0);
    layout->setSpacing(3 * theme::unit);
    layout->addWidget(introduction);
    layout->addWidget(m_stack, 1);
    layout->addWidget(m_banner);
    layout->addLayout(makeForm());
    layout->addWidget(makeHairline());
    layout->addLayout(makeButtons());

    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &SectionPage::updateButtons);
    new QShortcut(QKeySequence::Delete, m_view, m_remove, &QPushButton::click, Qt::WidgetShortcut);
    new QShortcut(QKeySequence::Copy, m_view, m_copy, &QPushButton::click, Qt::WidgetShortcut);
    updateButtons();
}

SectionPage::~SectionPage()
{
    *m_cancelled = true;
}

QLayout *SectionPage::makeForm()
{
    auto *form = new QFormLayout;
    form->setSpacing(2 * theme::unit);
    for (const Section::Field &field : std::as_const(m_section.fields)) {
        auto *edit = new QLineEdit;
        edit->setObjectName(field.name);
        edit->setPlaceholderText(field.placeholder);
        connect(edit, &QLineEdit::textChanged, this, &SectionPage::updateButtons);
        connect(edit, &QLineEdit::returnPressed, this, &SectionPage::add);
        m_fields.insert(field.name, edit);

        auto *row = new QHBoxLayout;
        row->addWidget(edit);
        if (field.name == u"location") {
            QPushButton *browse = withoutDefault(new QPushButton(tr("Browse…")));
            connect(browse, &QPushButton::clicked, this, &SectionPage::browse);
            row->addWidget(browse);
        }
        auto *label = new QLabel(field.label);
        label->setBuddy(edit);
        label->setMinimumHeight(theme::controlHeight);
        form->addRow(label, row);
    }
    return form;
}

QLayout *SectionPage::makeButtons()
{
    auto *row = new QHBoxLayout;
    row->setSpacing(2 * theme::unit);
    const auto addButton = [&](const QString &text, void (SectionPage::*action)()) {
        QPushButton *button = withoutDefault(new QPushButton(text));
        connect(button, &QPushButton::clicked, this, action);
        row->addWidget(button);
        return button;
    };
    m_copy = addButton(tr("Copy Import"), &SectionPage::copyImport);
    m_remove = addButton(tr("Remove…"), &SectionPage::askToRemove);
    if (m_section.installs)
        m_install = addButton(tr("Install Code…"), &SectionPage::install);
    row->addStretch();
    addButton(tr("Close"), &SectionPage::closeRequested);
    m_add = addButton(m_section.addText, &SectionPage::add);
    setButtonKind(m_add, ButtonKind::Primary);
    return row;
}

void SectionPage::setField(const QString &name, const QString &text)
{
    m_fields.value(name)->setText(text);
    m_fields.value(name)->setCursorPosition(0);
}

void SectionPage::focusFirstEmptyField()
{
    const auto empty =
        std::ranges::find_if(std::as_const(m_section.fields), [this](const Section::Field &field) {
            return m_fields.value(field.name)->text().isEmpty();
        });
    m_fields.value(empty == m_section.fields.cend() ? "location" : empty->name)->setFocus();
}

void SectionPage::takeLocation(const QString &location)
{
    m_fields.value("location")->setText(location);
    focusFirstEmptyField();
    if (std::ranges::all_of(std::as_const(m_section.fields), &Section::Field::required))
        add();
}

void SectionPage::showEvent(QShowEvent *event)
{
    // `cyano` may have changed the library meanwhile.
    refresh(m_view->selectedItem().value_or(SectionItem()).title());
    QWidget::showEvent(event);
}

void SectionPage::browse()
{
    auto *chooser = new QFileDialog(this, m_section.addText, {}, m_section.fileFilter);
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    chooser->setFileMode(QFileDialog::ExistingFile);
    connect(chooser, &QFileDialog::fileSelected, this, &SectionPage::takeLocation);
    chooser->open();
}

void SectionPage::add()
{
    if (!m_add->isEnabled())
        return;
    Section::Form form;
    for (const auto &[name, edit] : m_fields.asKeyValueRange())
        form.insert(name, edit->text().trimmed());
    if (form["location"].startsWith(u"~/"))
        form["location"].replace(0, 1, QDir::homePath());

    // The button is about to be disabled, which would send the focus anywhere.
    m_fields.value("location")->setFocus();
    *m_cancelled = false;
    m_banner->showMessage(Role::Accent, tr("Adding…"));
    connect(m_banner->addButton(tr("Cancel")), &QPushButton::clicked, this, [this] { *m_cancelled = true; });
    change([add = m_section.add, form,
            cancelled = m_cancelled] { return add(form, [cancelled] { return cancelled->load(); }); },
           AfterChange::ClearForm);
}

void SectionPage::askToRemove()
{
    const SectionItem item = m_view->selectedItem().value_or(SectionItem());
    m_banner->showMessage(Role::Warning,
                          tr("Remove %1? Blueprints that import it may stop validating.").arg(item.title()));
    QPushButton *remove = m_banner->addButton(tr("Remove"));
    connect(remove, &QPushButton::clicked, this, [this, item] {
        m_banner->hide();
        m_view->setFocus();
        change(
            [remove = m_section.remove, item]() -> Result<SectionReport> {
                if (const Result<> removed = remove(item); !removed)
                    return removed.failure();
                return SectionReport{tr("Removed %1.").arg(item.title())};
            },
            AfterChange::KeepForm);
    });
    setButtonKind(remove, ButtonKind::Danger);
    QPushButton *keep = m_banner->addButton(tr("Keep"));
    connect(keep, &QPushButton::clicked, m_banner, &QWidget::hide);
    // Their layout would show them too late to take the focus.
    remove->show();
    keep->show();
    keep->setFocus();
}

void SectionPage::copyImport()
{
    const QString address = m_view->selectedItem().value_or(SectionItem()).importAddress;
    QGuiApplication::clipboard()->setText(address);
    if (!m_busy)
        m_banner->showMessage(Role::Done, tr("Copied %1").arg(address));
}

void SectionPage::install()
{
    const SectionItem item = m_view->selectedItem().value_or(SectionItem());
    m_view->setFocus();
    auto *dialog = new InstallDialog({item.installSubject}, this);
    connect(dialog, &QDialog::finished, this, [this, item] { refresh(item.title()); });
    dialog->open();
}

void SectionPage::change(const std::function<Result<SectionReport>()> &work, AfterChange after)
{
    m_busy = true;
    updateButtons();
    runInBackground(this, work, [this, after](const Result<SectionReport> &report) {
        m_busy = false;
        updateButtons();
        if (m_cancelled->exchange(false) && !report) {
            m_banner->hide();
        } else if (!report) {
            m_banner->showMessage(Role::Failed, report.error());
        } else {
            m_banner->showMessage(report->hasCaveats ? Role::Warning : Role::Done, report->text);
            if (after == AfterChange::ClearForm)
                std::ranges::for_each(std::as_const(m_fields), &QLineEdit::clear);
            refresh(report->itemTitle);
            emit changed();
        }
    });
}

void SectionPage::refresh(const QString &selectedTitle)
{
    runInBackground(
        this, m_section.list,
        [this, selectedTitle, number = ++m_newestRefresh](const Result<QList<SectionItem>> &items) {
            if (number != m_newestRefresh)
                return;
            m_view->setItems(items ? *items : QList<SectionItem>(), selectedTitle);
            if (items)
                m_empty->setContent(m_section.glyph, m_section.emptyText);
            else
                m_empty->setContent({"error", Role::Failed}, items.error());
            m_stack->setCurrentIndex(items && !items->isEmpty() ? 0 : 1);
            updateButtons();
        });
}

void SectionPage::updateButtons()
{
    const std::optional<SectionItem> item = m_view->selectedItem();
    m_copy->setEnabled(item && !item->importAddress.isEmpty());
    m_remove->setEnabled(item && !item->builtIn && !m_busy);
    if (m_install)
        m_install->setEnabled(item && !item->installSubject.isEmpty() && !m_busy);
    m_add->setEnabled(
        !m_busy && std::ranges::all_of(std::as_const(m_section.fields), [this](const Section::Field &field) {
            return !field.required || !m_fields.value(field.name)->text().trimmed().isEmpty();
        }));
    for (QLineEdit *edit : std::as_const(m_fields))
        edit->setReadOnly(m_busy);
}

} // namespace cyano::ui
