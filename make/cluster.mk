.PHONY: cluster-demo test-slurm

cluster-demo: build ## Count 15 queens in 16 shards under GNU parallel
	@$(WITH_TOOLS) scripts/cluster-demo.sh

test-slurm: build ## Run the Slurm recipe on a scratch cluster (as root, with slurm-wlm and munge)
	@$(WITH_TOOLS) scripts/test-slurm.sh
