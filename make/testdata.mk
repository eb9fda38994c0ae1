.PHONY: testdata

testdata: build ## Rebuild testdata/generated with the tools
	$(WITH_TOOLS) make/testdata.sh testdata
