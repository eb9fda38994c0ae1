#!/usr/bin/env bash
# Runs count.sbatch on a real Slurm of two nodes. One task is cancelled and submitted again, one is
# requeued by Slurm, and one hears that its time is up, all in mid-count.
#
# The cluster lives in a scratch folder and in namespaces of its own. Its only network is their
# loopback, and the kernel ends all its processes when this script ends.
set -euo pipefail

readonly job=(queens-unique 18 --all --count) shards=4

fail() {
    echo "test-slurm: $*" >&2
    tail -n 15 ./*.log ./*.out >&2 2> /dev/null || true
    exit 1
}

# Waits up to two minutes for a command to succeed.
await() {
    local deadline=$((SECONDS + 120))
    until "$@" &> /dev/null; do
        ((SECONDS < deadline)) || fail "gave up waiting for: $*"
        sleep 0.05
    done
}

configure() {
    cat > slurm.conf <<CONF
ClusterName=scratch
SlurmctldHost=localhost(127.0.0.1)
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
AuthInfo=socket=$PWD/munge.socket,cred_expire=5
SlurmUser=root
StateSaveLocation=$PWD/state
SlurmdSpoolDir=$PWD/spool-%n
SlurmctldPidFile=$PWD/slurmctld.pid
SlurmdPidFile=$PWD/%n.pid
SlurmctldLogFile=$PWD/slurmctld.log
SlurmdLogFile=$PWD/%n.log
MailProg=/bin/true
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
SchedulerParameters=batch_sched_delay=0,sched_interval=1
SlurmdParameters=config_overrides
NodeName=node0 NodeHostname=localhost NodeAddr=127.0.0.1 Port=17000 CPUs=1 RealMemory=1024
NodeName=node1 NodeHostname=localhost NodeAddr=127.0.0.1 Port=17001 CPUs=1 RealMemory=1024
PartitionName=main Nodes=ALL Default=YES State=UP
CONF
    export SLURM_CONF=$PWD/slurm.conf
}

start_cluster() {
    hostname localhost
    ip link set lo up
    # The resolver answers nothing on a host whose only address is 127.0.0.1.
    ip address add 127.0.0.2/8 dev lo
    mkdir state spool-node0 spool-node1
    (umask 077 && head -c 128 /dev/urandom > munge.key)
    munged --force --key-file "$PWD/munge.key" --socket "$PWD/munge.socket" \
        --pid-file "$PWD/munge.pid" --seed-file "$PWD/munge.seed" --log-file "$PWD/munge.log"
    slurmctld
    slurmd -N node0
    slurmd -N node1
    await nodes_are_idle
}

nodes_are_idle() { [[ $(sinfo --noheader --states=idle --format=%D) == 2 ]]; }
queue_is_empty() { [[ -z $(squeue --noheader) ]]; }
is_under_way() { grep -q '^done [1-9]' "shards/$1.checkpoint"; }

submit() {
    sbatch --parsable --array="$1" --mem=500M "$scripts/count.sbatch" shards "$shards" \
        "${job[@]}" --checkpoint-every 0.05
}

# Runs a command once a shard has counted something.
interrupt() {
    local shard=$1
    shift
    await is_under_way "$shard"
    echo "test-slurm: $*"
    "$@"
}

run_test() {
    local array total
    array=$(submit "0-$((shards - 1))")
    interrupt 0 scancel "${array}_0"
    interrupt 2 scontrol requeue "${array}_2"
    interrupt 3 scancel --batch --signal=USR1 "${array}_3"
    await queue_is_empty
    for shard in 2 3; do
        grep -q 'going on after' "slurm-${array}_$shard.out" ||
            fail "shard $shard did not go on from its checkpoint"
    done
    if stats --sum shards/*.count; then fail "the cancelled shard was not missed"; fi

    array=$(submit 0)
    await queue_is_empty
    grep -q 'going on after' "slurm-${array}_0.out" ||
        fail "shard 0 did not go on from its checkpoint"
    total=$(stats --sum shards/*.count)
    [[ $total == "$("${job[@]}")" ]] || fail "the shards add up to $total, not the whole count"
    echo "test-slurm: passed, with $total solutions"
}

scripts=$(cd "$(dirname "$0")/../../../docs/cluster" && pwd)
PATH=$PATH:/usr/sbin:/sbin
if [[ ${1:-} == inside && $$ == 1 ]]; then
    cd "$2"
    configure
    start_cluster
    run_test
else
    for program in slurmctld slurmd sbatch munged unshare ip; do
        command -v "$program" > /dev/null ||
            { echo "test-slurm: $program is missing" >&2 && exit 2; }
    done
    ((EUID == 0)) || { echo "test-slurm: Slurm's daemons need root" >&2 && exit 2; }
    scratch=$(mktemp -d)
    trap 'rm -rf "$scratch"' EXIT
    chmod 755 "$scratch"
    unshare --net --uts --pid --mount-proc --kill-child "$0" inside "$scratch"
fi
