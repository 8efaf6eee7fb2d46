#pragma once

#include "core/base/diagnostic.h"
#include "core/base/value.h"
#include "core/plugins/cloud/fault.h"

namespace cyano::engine {
class Call;
class Evaluator;
struct Survey;
} // namespace cyano::engine

namespace cyano::model {
struct Instance;
}

namespace cyano::workflow {
class Topology;
}

// A resource is acted on, and believed to be gone, only from the place where it was made.

namespace cyano::cloud {

/// Where a login leads. Who logs in, and with which password, is no part of it.
struct Place
{
    /// A project or an account. The name is only for people, since it can change.
    struct Owner
    {
        QString id;
        QString name;
    };

    /// The API's address. Its spelling does not count: case of the host, a default port, a last slash.
    QString endpoint;
    /// This and the rest are empty where the cloud has no such thing.
    QString region;
    Owner project;
    Owner account;
    /// Settings that send some requests elsewhere, each as `name value`.
    QStringList overrides;

    /// The same for two places exactly if they are one.
    QString key() const;
    /// For a sentence: `https://cloud.example/v3, region east, project prod (4f2a)`.
    QString describe() const;
};

/// An instance that has a resource, has ordered one, or is about to.
struct Holder
{
    QString instanceId;
    /// Whether its resource is at the present place. It is asked only if no place is recorded, as when an
    /// earlier version made the resource. Null if there is nothing to look for, or finding it proves nothing.
    std::function<Step<bool>()> isFound;
};

/// The note in which a plugin keeps each instance's place, such as `openstack.place`. The plugin removes it
/// once the instance has no resource, or the next install could not go elsewhere.
class PlaceNote
{
public:
    explicit PlaceNote(QString name) : m_name(std::move(name)) {}

    bool isOn(const model::Instance &instance) const;
    /// Its endpoint is empty if none is recorded. Fails if a later version wrote the note.
    Result<Place> read(engine::Evaluator &evaluator, const model::Instance &instance) const;

    /// For the pre-flight. The holders share their login settings, which now lead `here`, and so vouch for
    /// each other. It fails, naming both places, if one was recorded elsewhere; and if some have no record
    /// and nothing shows that this is their place. Neither applies if the run accepts a moved cloud. A fault
    /// of `isFound` is passed on.
    Step<> check(const engine::Survey &survey, Place here, QList<Holder> holders) const;
    /// For an operation, before it asks for any change: the same check, after which every holder is
    /// recorded `here`. One holder is enough if `isOn` it; otherwise give the others too, as witnesses.
    Step<> enter(engine::Call &call, Place here, QList<Holder> holders) const;

private:
    Result<Value> noteOn(engine::Evaluator &evaluator, const model::Instance &instance) const;
    Step<> compare(const workflow::Topology &topology, engine::Evaluator &evaluator, const Place &here,
                   const QList<Holder> &holders) const;

    QString m_name;
};

/// The pre-flight's error `cloud-elsewhere`, for a fault of `PlaceNote::check`.
Diagnostic elsewhere(const Fault &fault, const SourceRange &range);

} // namespace cyano::cloud
