#include "ui/designer/cloud/cloud_link.h"

#include "core/system/secrets/keychain.h"
#include "ui/common/document/document.h"
#include "ui/common/theme/advice.h"

#include <QCoreApplication>
#include <QtConcurrent/QtConcurrentRun>

namespace cyano::ui {

namespace {

void ask(QPromise<Result<cloud::Inventory>> &promise, const dsl::BlueprintPtr &blueprint,
         const CloudChoice &choice)
{
    const secrets::Keychain keychain(QCoreApplication::applicationDirPath());
    promise.addResult(choice.source->takeInventory(
        {*blueprint, choice.name, keychain, [&promise] { return promise.isCanceled(); }}));
}

} // namespace

CloudLink::CloudLink(Document *document) : QObject(document), m_document(document)
{
    connect(&m_asking, &QFutureWatcherBase::resultReadyAt, this, &CloudLink::takeAnswer);
}

CloudLink::~CloudLink()
{
    m_asking.cancel();
}

CloudLink *CloudLink::of(Document *document)
{
    auto *link = document->findChild<CloudLink *>(QString(), Qt::FindDirectChildrenOnly);
    return link ? link : new CloudLink(document);
}

const QList<InventorySourcePtr> &CloudLink::sources() const
{
    return m_document->workspace()->inventorySources();
}

edit::Terms CloudLink::suggestionsFor(const dsl::Node &node, const QStringList &keys) const
{
    return m_inventory ? m_inventorySource->suggestionsFor(*m_inventory, node, keys) : edit::Terms();
}

void CloudLink::connectTo(const CloudChoice &choice)
{
    Q_ASSERT(!sources().isEmpty());
    const dsl::BlueprintPtr blueprint = m_document->blueprint();
    const auto used = std::ranges::find_if(
        sources(), [&](const InventorySourcePtr &source) { return source->isUsedBy(*blueprint); });
    m_askedSource = choice.source ? choice.source : used != sources().end() ? *used : sources().first();
    m_asking.cancel();
    m_asking.setFuture(QtConcurrent::run(ask, blueprint, CloudChoice{m_askedSource, choice.name}));
    m_isConnecting = true;
    m_error.clear();
    emit changed();
}

void CloudLink::stop()
{
    m_asking.cancel();
    m_isConnecting = false;
    emit changed();
}

void CloudLink::takeAnswer()
{
    const Answer answer = m_asking.result();
    if (answer) {
        m_inventorySource = m_askedSource;
        m_inventory = std::make_shared<const cloud::Inventory>(*answer);
    }
    m_error = inWindowWords(answer ? answer->problems.value(0) : answer.error());
    m_isConnecting = false;
    emit changed();
}

} // namespace cyano::ui
