#pragma once

#include "core/plugins/openstack/inventory.h"

#include <QFutureWatcher>

namespace cyano::ui {

class Document;

/// What a blueprint's views know of its cloud. Only the user connects it, since a blueprint chooses where the
/// secrets that it names are sent.
class CloudLink : public QObject
{
    Q_OBJECT

public:
    /// Each document has one, which is made on first use.
    static CloudLink *of(Document *document);
    ~CloudLink() override;

    /// To a cloud of clouds.yaml or, if none is named, to the one that the blueprint would be deployed to.
    void connectTo(const QString &cloud);
    void stop();
    bool isConnecting() const { return m_isConnecting; }
    /// Null until it has connected. A failure to connect again leaves the last one.
    const std::shared_ptr<const openstack::Inventory> &inventory() const { return m_inventory; }
    /// Why the last try failed, or empty.
    const QString &error() const { return m_error; }

signals:
    void changed();

private:
    using Answer = Result<openstack::Inventory>;

    explicit CloudLink(Document *document);
    void takeAnswer();

    Document *m_document;
    QFutureWatcher<Answer> m_asking;
    bool m_isConnecting = false;
    std::shared_ptr<const openstack::Inventory> m_inventory;
    QString m_error;
};

} // namespace cyano::ui
