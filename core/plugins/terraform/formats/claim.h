#pragma once

#include "core/base/result.h"
#include "core/base/value.h"

namespace cyano::terraform {

/// What a module instance knows of its own state, so that it never acts on another.
struct Claim
{
    enum class Verdict {
        Ours,
        Taken,   ///< We have no resources, but the state is in use
        Other,   ///< It is not the state that lists our resources, or an older copy of that
        Emptied, ///< It lists none of them any more, which was not our doing
    };

    /// Where the state is, for people.
    QString backend;
    QString lineage;
    qint64 serial = 0;
    /// By address. Where the lineage is not known, each has its id if that is.
    ValueMap resources;
    /// A command of ours was changing the state, and its end was not seen.
    bool isWriting = false;
    /// The variables that chose the cloud, region and account in which the resources were last found, as
    /// `{NAME: {text, digest}}`. Null until they have been.
    Value place;

    static Result<Claim> read(const QByteArray &bytes);
    QByteArray bytes() const;

    Verdict judge(const Value &state) const;
    /// From now on that state is ours.
    void take(const Value &state, const QString &itsBackend);
    /// Those of the resources that a plan did not find in their cloud.
    QStringList missedBy(const Value &plan) const;
    /// Fails if resources are missed that may only have been looked for in the wrong place.
    Result<> checkPlace(const Value &now, const QStringList &missed) const;
};

/// Whether it lists a resource or an output.
bool isInUse(const Value &state);
/// Whether nothing is lost if `state` overwrites `other`.
bool supersedes(const Value &state, const Value &other);

/// For Claim::place, from an environment of `NAME=value`.
Value placeIn(const QByteArrayList &environment, const std::function<QString(const QString &)> &mask);

} // namespace cyano::terraform
