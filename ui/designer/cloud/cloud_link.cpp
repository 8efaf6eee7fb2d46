#include "ui/designer/cloud/cloud_link.h"

#include "core/system/secrets/keychain.h"
#include "ui/common/document/document.h"

#include <QCoreApplication>
#include <QtConcurrent/QtConcurrentRun>

namespace cyano::ui {

namespace {

void ask(QPromise<Result<openstack::Inventory>> &promise, const dsl::BlueprintPtr &blueprint,
         const QString &cloud)
{
    const Value named = ValueMap{{"kwargs", ValueMap{{"cloud", cloud}}}};
    const secrets::Keychain keychain(QCoreApplication::applicationDirPath());
    const Result<Value> client = cloud.isEmpty() ? openstack::clientConfigOf(*blueprint, keychain) : named;
    Result<openstack::Inventory> inventory =
        client ? openstack::takeInventory(*client, [&promise] { return promise.isCanceled(); })
               : client.failure();
    if (inventory && !cloud.isEmpty())
        inventory->holdings.clientConfig = named;
    promise.addResult(std::move(inventory));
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

void CloudLink::connectTo(const QString &cloud)
{
    m_asking.cancel();
    m_asking.setFuture(QtConcurrent::run(ask, m_document->blueprint(), cloud));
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
    if (answer)
        m_inventory = std::make_shared<const openstack::Inventory>(*answer);
    m_error = answer ? answer->problems.value(0) : answer.error();
    m_isConnecting = false;
    emit changed();
}

} // namespace cyano::ui
