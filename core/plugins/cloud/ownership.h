#pragma once

#include "core/base/value.h"
#include "core/plugins/cloud/waiting.h"

namespace cyano::engine {
class Call;
}

// Never leak a resource, never make one twice, and never delete one that is only borrowed.

namespace cyano::cloud {

/// How an instance came by one resource. It is kept in a note of the instance, and so survives the runner.
class Claim
{
public:
    enum class Origin {
        None,
        /// The cloud was asked to make it, and has not been heard to answer.
        Ordered,
        Made,
        Borrowed,
    };

    /// Fails if a later version wrote the note.
    static Result<Claim> read(engine::Call &call, const QString &instanceId, const QString &noteName);

    Origin origin() const;
    QString id() const { return m_note["id"].string(); }
    /// A line to leave on the resource, which tells people whose it is and tells it from any other.
    QString mark() const { return m_note["mark"].string(); }

    Result<> borrow(const QString &id);
    Result<> drop();

private:
    friend class Purchase;

    Claim(engine::Call &call, QString instanceId, QString noteName, Value note);
    Result<> write(const Value &changes);

    engine::Call *m_call;
    QString m_instanceId;
    QString m_noteName;
    Value m_note;
};

/// How to reach resources of one kind. They are maps with an `id`.
struct Supplier
{
    /// All that have these fields.
    std::function<Step<ValueList>(const Value &likeness)> findLike;
    /// Succeeds if it is gone already.
    std::function<Step<>(const QString &id)> destroy;
};

struct Order
{
    /// Asks once, or again only while the answers show that nothing was made.
    std::function<Step<Value>()> place;
    /// The fields by which the resource is found if the answer is lost. Unless one of them holds the claim's
    /// mark, what already has them is listed first, and orders that are alike take turns.
    Value likeness;
};

/// The making and unmaking of a claim's resource. Its arguments must outlive it.
class Purchase
{
public:
    Purchase(Claim &claim, const Supplier &supplier) : m_claim(claim), m_supplier(supplier) {}

    /// Gives the resource, which an earlier attempt may have made. The claim then has its id.
    Step<Value> make(const Order &order, Turns &turns);
    /// Destroys whatever was made, even by an order that was never answered, and drops the claim.
    Step<> undo();

private:
    bool isMarked() const;
    Step<Value> placeUntilAnswered(const Order &order);
    Step<ValueList> ours();
    /// Null if nothing came of the order.
    Step<Value> recover(Fault::Effect effect);
    Step<> destroyDoubles();

    Claim &m_claim;
    const Supplier &m_supplier;
};

} // namespace cyano::cloud
