#include "ui/designer/palette/cloud_panel.h"

#include "core/base/threads.h"
#include "core/blueprint/edit/names.h"
#include "ui/common/canvas/design_canvas.h"
#include "ui/common/theme/widgets.h"
#include "ui/designer/palette/palette_model.h"
#include "ui/designer/palette/palette_view.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

namespace cyano::ui {

namespace {

/// Its description is the resource's id.
TypeEntry entryFor(const edit::Existing &resource)
{
    // A rule has no name, and what it allows says more than its id.
    const bool isDescribed = resource.title() == resource.id && !resource.detail.isEmpty();
    return {.type = resource.type,
            .title = isDescribed ? resource.detail : resource.title(),
            .source = edit::wordsOfType(resource.type).join(u' '),
            .description = resource.id,
            .glyph = theme::glyphForType({resource.type}),
            .qualifier = isDescribed ? resource.id.left(8) : resource.detail};
}

} // namespace

CloudPanel::CloudPanel(DesignCanvas *canvas, QWidget *parent)
    : QWidget(parent),
      m_link(CloudLink::of(canvas->document())),
      m_source(new QComboBox),
      m_refresh(makeIconButton("refresh", tr("List again"))),
      m_status(new Label({}, Font::Small, Role::SecondaryText)),
      m_search(makeSearchField(tr("Search the cloud"))),
      m_model(new PaletteModel(PaletteModel::Sections::BySource, this)),
      m_view(new PaletteView(m_model, canvas)),
      m_empty(new EmptyState({"network"}, {})),
      m_connect(m_empty->addButton(tr("Connect")))
{
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    setFocusProxy(m_source);
    m_source->setAccessibleName(tr("Cloud"));
    m_source->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_source->addItem(tr("This blueprint's cloud"));
    m_status->setObjectName("cloudStatus");
    m_status->setWordWrap(true);
    m_status->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_view->setAccessibleName(tr("Existing resources"));
    m_view->setAdders([link = m_link](const TypeEntry &entry) -> NodeAdder {
        return [inventory = link->inventory(),
                key = edit::Existing{entry.type, entry.description}.key()](const dsl::Blueprint &blueprint) {
            return edit::addExisting(blueprint, inventory->holdings, key);
        };
    });

    auto *head = new QGridLayout;
    head->setContentsMargins(3 * theme::unit, 3 * theme::unit, 3 * theme::unit, theme::unit);
    head->setSpacing(2 * theme::unit);
    head->setColumnStretch(0, 1);
    head->addWidget(m_source, 0, 0);
    head->addWidget(m_refresh, 0, 1);
    head->addWidget(m_status, 1, 0, 1, 2);
    head->addWidget(m_search, 2, 0, 1, 2);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(head);
    layout->addWidget(m_view, 1);
    layout->addWidget(m_empty, 1);

    connect(m_connect, &QPushButton::clicked, this, &CloudPanel::connectOrStop);
    connect(m_refresh, &QToolButton::clicked, this, &CloudPanel::connectOrStop);
    connect(m_search, &QLineEdit::textChanged, this, &CloudPanel::showResources);
    connect(m_search, &QLineEdit::returnPressed, m_view, &PaletteView::useCurrent);
    connect(m_link, &CloudLink::changed, this, &CloudPanel::showState);
    showState();
}

void CloudPanel::showEvent(QShowEvent *)
{
    for (const InventorySourcePtr &source : m_link->sources()) {
        runInBackground(
            this, [source] { return source->configuredClouds(); },
            [this, source](const QStringList &clouds) {
                for (const QString &cloud : clouds) {
                    if (const CloudChoice choice{source, cloud}; !m_choices.contains(choice)) {
                        m_choices.append(choice);
                        m_source->addItem(cloud);
                    }
                }
            });
    }
}

void CloudPanel::connectOrStop()
{
    if (m_link->isConnecting())
        m_link->stop();
    else
        m_link->connectTo(m_choices.value(m_source->currentIndex()));
}

void CloudPanel::showState()
{
    const bool isConnected = m_link->inventory() != nullptr;
    const bool isBusy = m_link->isConnecting();
    const QString place = isConnected ? tr("Connected to %1.").arg(m_link->inventory()->place) : QString();
    m_status->setText(isBusy ? tr("Connecting…") : QString(place + u' ' + m_link->error()).trimmed());
    m_status->setRole(m_link->error().isEmpty() ? Role::SecondaryText : Role::Failed);
    m_status->setVisible(!m_status->text().isEmpty());
    m_refresh->setVisible(isConnected);
    m_refresh->setEnabled(!isBusy);
    m_search->setVisible(isConnected);
    m_connect->setVisible(!isConnected && !m_link->sources().isEmpty());
    m_connect->setText(isBusy ? tr("Cancel") : tr("Connect"));
    showResources();
}

void CloudPanel::showResources()
{
    QList<TypeEntry> entries;
    if (const auto &inventory = m_link->inventory()) {
        entries.reserve(inventory->holdings.resources.size());
        for (const edit::Existing &resource : inventory->holdings.resources)
            entries.append(entryFor(resource));
        m_empty->setContent({"search"},
                            entries.isEmpty() ? tr("This project has nothing yet.") : tr("Nothing matches."));
    } else {
        QStringList kinds;
        for (const InventorySourcePtr &source : m_link->sources())
            kinds.append(source->name());
        m_empty->setContent({"network"}, tr("Connect to %1 to pick its images, flavors and networks, and to "
                                            "drag in what it already has.")
                                             .arg(kinds.join(" / ")));
    }
    m_model->show(entries, m_search->text());
    m_view->setVisible(m_model->rowCount() > 0);
    m_empty->setVisible(m_model->rowCount() == 0);
    if (!m_search->text().trimmed().isEmpty())
        m_view->setCurrentIndex(m_model->index(0));
}

} // namespace cyano::ui
