#include "ui/designer/library/catalogue_page.h"

#include "core/blueprint/library/plugin_library.h"
#include "ui/common/theme/widgets.h"
#include "ui/designer/library/fetch_dialog.h"
#include "ui/designer/library/section_view.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPushButton>

namespace cyano::ui {

namespace {

const library::CatalogueRelease *chosenRelease(const SectionView &view, const QComboBox &versions)
{
    return library::findRelease(view.selectedItem().value_or(SectionItem()).name, versions.currentText());
}

} // namespace

CataloguePage::CataloguePage(bool offline, QWidget *parent)
    : QWidget(parent),
      m_offline(offline),
      m_view(new SectionView({"plugin", Role::Accent})),
      m_versions(new QComboBox),
      m_status(new Label({}, Font::Body, Role::SecondaryText)),
      m_get(new QPushButton(tr("Get It…")))
{
    auto *introduction =
        new Label(tr("Cloudify's official plugins. Each is downloaded from its makers when you "
                     "ask for it."),
                  Font::Body, Role::SecondaryText);
    introduction->setWordWrap(true);
    m_view->setAccessibleName(tr("Catalogue"));
    setFocusProxy(m_view);
    auto *card = new SectionCard;
    card->addWidget(m_view);
    auto *versionLabel = new QLabel(tr("&Version"));
    versionLabel->setBuddy(m_versions);
    m_versions->setMinimumWidth(26 * theme::unit);
    m_status->setElideMode(Qt::ElideRight);
    auto *close = new QPushButton(tr("Close"));
    close->setAutoDefault(false);
    m_get->setAutoDefault(false);
    setButtonKind(m_get, ButtonKind::Primary);

    auto *version = new QHBoxLayout;
    version->setSpacing(2 * theme::unit);
    version->addWidget(versionLabel);
    version->addWidget(m_versions);
    version->addWidget(m_status, 1);
    auto *buttons = new QHBoxLayout;
    buttons->setSpacing(2 * theme::unit);
    buttons->addStretch();
    buttons->addWidget(close);
    buttons->addWidget(m_get);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 3 * theme::unit, 0, 0);
    layout->setSpacing(3 * theme::unit);
    layout->addWidget(introduction);
    layout->addWidget(card, 1);
    layout->addLayout(version);
    layout->addWidget(makeHairline());
    layout->addLayout(buttons);

    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &CataloguePage::listVersions);
    connect(m_view, &QAbstractItemView::activated, m_get, &QPushButton::click);
    connect(m_versions, &QComboBox::currentTextChanged, this, &CataloguePage::describeVersion);
    connect(m_get, &QPushButton::clicked, this, &CataloguePage::get);
    connect(close, &QPushButton::clicked, this, &CataloguePage::closeRequested);
    describeVersion();
}

void CataloguePage::showEvent(QShowEvent *event)
{
    refresh();
    QWidget::showEvent(event);
}

void CataloguePage::refresh()
{
    using Plugins = QList<library::LibraryPlugin>;
    // A library that cannot be read says why on its own page.
    const auto read = [] {
        const Result<Plugins> plugins = library::listPlugins();
        return plugins ? *plugins : Plugins();
    };
    runInBackground(this, read, [this](const Plugins &plugins) {
        m_added.clear();
        for (const library::LibraryPlugin &plugin : plugins) {
            if (!plugin.builtIn)
                m_added.append(plugin.subject());
        }
        QList<SectionItem> items;
        for (const library::CataloguePlugin &plugin : library::catalogue()) {
            SectionItem item{plugin.name, plugin.releases.first().version, plugin.purpose};
            const auto present = std::ranges::find(plugins, plugin.name, &library::LibraryPlugin::name);
            if (present != plugins.end())
                item.badge = present->builtIn ? tr("built in") : tr("in the library");
            items.append(item);
        }
        const QString version = m_versions->currentText();
        m_view->setItems(items, m_view->selectedItem().value_or(items.first()).title());
        m_versions->setCurrentText(version);
        describeVersion();
    });
}

void CataloguePage::listVersions()
{
    m_versions->clear();
    if (const auto *plugin = library::cataloguePlugin(m_view->selectedItem().value_or(SectionItem()).name)) {
        for (const library::CatalogueRelease &release : plugin->releases)
            m_versions->addItem(release.version);
    }
}

void CataloguePage::describeVersion()
{
    const library::CatalogueRelease *release = chosenRelease(*m_view, *m_versions);
    const bool isAdded = release && m_added.contains(release->title());
    m_get->setEnabled(release && !isAdded && !m_offline);
    QStringList facts;
    if (isAdded)
        facts.append(tr("It is in the library."));
    else if (m_offline)
        facts.append(tr("Cyanotype was started offline."));
    if (release && !release->suits(dsl::DslVersion::V1_3))
        facts.append(tr("It needs %1 or later.").arg(dsl::versionName(release->since)));
    if (release && release->wagonFile.isEmpty())
        facts.append(tr("It has no wagon that runs here."));
    m_status->setText(facts.join(u' '));
}

void CataloguePage::get()
{
    const library::CatalogueRelease *release = chosenRelease(*m_view, *m_versions);
    if (!release)
        return;
    m_view->setFocus();
    auto *dialog = new FetchDialog(*release, this);
    connect(dialog, &FetchDialog::libraryChanged, this, &CataloguePage::changed);
    connect(dialog, &FetchDialog::libraryChanged, this, &CataloguePage::refresh);
    connect(dialog, &FetchDialog::otherSourceWanted, this, &CataloguePage::otherSourceWanted);
    dialog->open();
}

} // namespace cyano::ui
