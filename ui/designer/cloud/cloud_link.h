#pragma once

#include "core/plugins/cloud/inventory_source.h"
#include "ui/common/document/workspace.h"

#include <QFutureWatcher>

namespace cyano::ui {

/// A cloud that the user's settings name or, if empty, the one that the blueprint would be deployed to.
struct CloudChoice
{
    InventorySourcePtr source;
    QString name;

    bool operator==(const CloudChoice &) const = default;
};

/// What a blueprint's views know of its cloud. Only the user connects it, since a blueprint chooses where the
/// secrets that it names are sent.
class CloudLink : public QObject
{
    Q_OBJECT

public:
    /// Each document has one, which is made on first use.
    static CloudLink *of(Document *document);
    ~CloudLink() override;

    const QList<InventorySourcePtr> &sources() const;
    /// There must be a source.
    void connectTo(const CloudChoice &choice);
    void stop();
    bool isConnecting() const { return m_isConnecting; }
    /// Null until it has connected. A failure to connect again leaves the last one.
    const std::shared_ptr<const cloud::Inventory> &inventory() const { return m_inventory; }
    /// What the cloud has for the place in a node's properties that these keys lead to.
    edit::Terms suggestionsFor(const dsl::Node &node, const QStringList &keys) const;
    /// Why the last try failed, or empty.
    const QString &error() const { return m_error; }

signals:
    void changed();

private:
    using Answer = Result<cloud::Inventory>;

    explicit CloudLink(Document *document);
    void takeAnswer();

    Document *m_document;
    QFutureWatcher<Answer> m_asking;
    InventorySourcePtr m_askedSource;
    bool m_isConnecting = false;
    std::shared_ptr<const cloud::Inventory> m_inventory;
    InventorySourcePtr m_inventorySource;
    QString m_error;
};

} // namespace cyano::ui
