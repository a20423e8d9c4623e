; ModuleID = "majority_vote$12"
target triple = "nvptx64-nvidia-cuda"
target datalayout = "e-p:64:64:64-i1:8:8-i8:8:8-i16:16:16-i32:32:32-i64:64:64-i128:128:128-f32:32:32-f64:64:64-v16:16:16-v32:32:32-v64:64:64-v128:128:128-n16:32:64"

@"_ZN08NumbaEnv5bench6corpus5numba7kernels13majority_voteB3v12B92cw51cXTLSUwv1sDUaKthqaNgoKmjgOR3W3CwAkMXLaJtQYkOIgxJU0gCqOkEJoHkbttqdVhoqlspQGNFHSgJ5BnXagIAE5ArrayIiLi2E1C7mutable7alignedE5ArrayIiLi1E1C7mutable7alignedE" = common global i8* null
define void @"_ZN5bench6corpus5numba7kernels13majority_voteB3v12B92cw51cXTLSUwv1sDUaKthqaNgoKmjgOR3W3CwAkMXLaJtQYkOIgxJU0gCqOkEJoHkbttqdVhoqlspQGNFHSgJ5BnXagIAE5ArrayIiLi2E1C7mutable7alignedE5ArrayIiLi1E1C7mutable7alignedE"(i8* %"votes.0", i8* %"votes.1", i64 %"votes.2", i64 %"votes.3", i32* %"votes.4", i64 %"votes.5.0", i64 %"votes.5.1", i64 %"votes.6.0", i64 %"votes.6.1", i8* %"winners.0", i8* %"winners.1", i64 %"winners.2", i64 %"winners.3", i32* %"winners.4", i64 %"winners.5.0", i64 %"winners.6.0")
{
entry:
  %"inserted.meminfo" = insertvalue {i8*, i8*, i64, i64, i32*, [2 x i64], [2 x i64]} undef, i8* %"votes.0", 0
  %"inserted.parent" = insertvalue {i8*, i8*, i64, i64, i32*, [2 x i64], [2 x i64]} %"inserted.meminfo", i8* %"votes.1", 1
  %"inserted.nitems" = insertvalue {i8*, i8*, i64, i64, i32*, [2 x i64], [2 x i64]} %"inserted.parent", i64 %"votes.2", 2
  %"inserted.itemsize" = insertvalue {i8*, i8*, i64, i64, i32*, [2 x i64], [2 x i64]} %"inserted.nitems", i64 %"votes.3", 3
  %"inserted.data" = insertvalue {i8*, i8*, i64, i64, i32*, [2 x i64], [2 x i64]} %"inserted.itemsize", i32* %"votes.4", 4
  %".19" = insertvalue [2 x i64] undef, i64 %"votes.5.0", 0
  %".20" = insertvalue [2 x i64] %".19", i64 %"votes.5.1", 1
  %"inserted.shape" = insertvalue {i8*, i8*, i64, i64, i32*, [2 x i64], [2 x i64]} %"inserted.data", [2 x i64] %".20", 5
  %".21" = insertvalue [2 x i64] undef, i64 %"votes.6.0", 0
  %".22" = insertvalue [2 x i64] %".21", i64 %"votes.6.1", 1
  %"inserted.strides" = insertvalue {i8*, i8*, i64, i64, i32*, [2 x i64], [2 x i64]} %"inserted.shape", [2 x i64] %".22", 6
  %"inserted.meminfo.1" = insertvalue {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} undef, i8* %"winners.0", 0
  %"inserted.parent.1" = insertvalue {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} %"inserted.meminfo.1", i8* %"winners.1", 1
  %"inserted.nitems.1" = insertvalue {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} %"inserted.parent.1", i64 %"winners.2", 2
  %"inserted.itemsize.1" = insertvalue {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} %"inserted.nitems.1", i64 %"winners.3", 3
  %"inserted.data.1" = insertvalue {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} %"inserted.itemsize.1", i32* %"winners.4", 4
  %".23" = insertvalue [1 x i64] undef, i64 %"winners.5.0", 0
  %"inserted.shape.1" = insertvalue {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} %"inserted.data.1", [1 x i64] %".23", 5
  %".24" = insertvalue [1 x i64] undef, i64 %"winners.6.0", 0
  %"inserted.strides.1" = insertvalue {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} %"inserted.shape.1", [1 x i64] %".24", 6
  %"votes" = alloca {i8*, i8*, i64, i64, i32*, [2 x i64], [2 x i64]}
  store {i8*, i8*, i64, i64, i32*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, i32*, [2 x i64], [2 x i64]}* %"votes"
  %"winners" = alloca {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}
  store {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %"winners"
  %"i" = alloca i64
  store i64 0, i64* %"i"
  %".42" = alloca {i8*, i8*, i64, i64, i32*, [2 x i64], [2 x i64]}
  store {i8*, i8*, i64, i64, i32*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, i32*, [2 x i64], [2 x i64]}* %".42"
  %"$76pred" = alloca i1
  store i1 0, i1* %"$76pred"
  %"_cudapy_lmem" = alloca [10 x i32]
  store [10 x i32] zeroinitializer, [10 x i32]* %"_cudapy_lmem"
  %".74" = alloca {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}
  store {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".74"
  %"tally" = alloca {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}
  store {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %"tally"
  %".102" = alloca {i64, i64, i64}
  store {i64, i64, i64} zeroinitializer, {i64, i64, i64}* %".102"
  %".112" = alloca {i64, i64, i64}
  store {i64, i64, i64} zeroinitializer, {i64, i64, i64}* %".112"
  %".116" = alloca {i64*, i64, i64, i64*}
  store {i64*, i64, i64, i64*} zeroinitializer, {i64*, i64, i64, i64*}* %".116"
  %".125" = alloca i64
  store i64 0, i64* %".125"
  %".128" = alloca i64
  store i64 0, i64* %".128"
  %"$phi206.0" = alloca {i64*, i64, i64, i64*}
  store {i64*, i64, i64, i64*} zeroinitializer, {i64*, i64, i64, i64*}* %"$phi206.0"
  %".167" = alloca {i64, i1}
  store {i64, i1} zeroinitializer, {i64, i1}* %".167"
  %".170" = alloca {i64*, i64, i64, i64*}
  store {i64*, i64, i64, i64*} zeroinitializer, {i64*, i64, i64, i64*}* %".170"
  %".196" = alloca {i64, i1}
  store {i64, i1} zeroinitializer, {i64, i1}* %".196"
  %".202" = alloca {i64, i1}
  store {i64, i1} zeroinitializer, {i64, i1}* %".202"
  %"$206for_iter.3" = alloca i1
  store i1 0, i1* %"$206for_iter.3"
  %"$phi208.1" = alloca i64
  store i64 0, i64* %"$phi208.1"
  %".222" = alloca {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}
  store {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".222"
  %".260" = alloca {i8*, i8*, i64, i64, i32*, [2 x i64], [2 x i64]}
  store {i8*, i8*, i64, i64, i32*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, i32*, [2 x i64], [2 x i64]}* %".260"
  %".272" = alloca {i64, i64, i64}
  store {i64, i64, i64} zeroinitializer, {i64, i64, i64}* %".272"
  %".282" = alloca {i64, i64, i64}
  store {i64, i64, i64} zeroinitializer, {i64, i64, i64}* %".282"
  %".286" = alloca {i64*, i64, i64, i64*}
  store {i64*, i64, i64, i64*} zeroinitializer, {i64*, i64, i64, i64*}* %".286"
  %".295" = alloca i64
  store i64 0, i64* %".295"
  %".298" = alloca i64
  store i64 0, i64* %".298"
  %"$phi274.0" = alloca {i64*, i64, i64, i64*}
  store {i64*, i64, i64, i64*} zeroinitializer, {i64*, i64, i64, i64*}* %"$phi274.0"
  %".337" = alloca {i64, i1}
  store {i64, i1} zeroinitializer, {i64, i1}* %".337"
  %".340" = alloca {i64*, i64, i64, i64*}
  store {i64*, i64, i64, i64*} zeroinitializer, {i64*, i64, i64, i64*}* %".340"
  %".366" = alloca {i64, i1}
  store {i64, i1} zeroinitializer, {i64, i1}* %".366"
  %".372" = alloca {i64, i1}
  store {i64, i1} zeroinitializer, {i64, i1}* %".372"
  %"$274for_iter.3" = alloca i1
  store i1 0, i1* %"$274for_iter.3"
  %"$phi276.1" = alloca i64
  store i64 0, i64* %"$phi276.1"
  %".395" = alloca {i8*, i8*, i64, i64, i32*, [2 x i64], [2 x i64]}
  store {i8*, i8*, i64, i64, i32*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, i32*, [2 x i64], [2 x i64]}* %".395"
  %".444" = alloca {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}
  store {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".444"
  %".477" = alloca {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}
  store {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".477"
  %"best.2" = alloca i64
  store i64 0, i64* %"best.2"
  %".519" = alloca {i64, i64, i64}
  store {i64, i64, i64} zeroinitializer, {i64, i64, i64}* %".519"
  %".529" = alloca {i64, i64, i64}
  store {i64, i64, i64} zeroinitializer, {i64, i64, i64}* %".529"
  %".533" = alloca {i64*, i64, i64, i64*}
  store {i64*, i64, i64, i64*} zeroinitializer, {i64*, i64, i64, i64*}* %".533"
  %".542" = alloca i64
  store i64 0, i64* %".542"
  %".545" = alloca i64
  store i64 0, i64* %".545"
  %"$phi374.0" = alloca {i64*, i64, i64, i64*}
  store {i64*, i64, i64, i64*} zeroinitializer, {i64*, i64, i64, i64*}* %"$phi374.0"
  %".584" = alloca {i64, i1}
  store {i64, i1} zeroinitializer, {i64, i1}* %".584"
  %".587" = alloca {i64*, i64, i64, i64*}
  store {i64*, i64, i64, i64*} zeroinitializer, {i64*, i64, i64, i64*}* %".587"
  %".613" = alloca {i64, i1}
  store {i64, i1} zeroinitializer, {i64, i1}* %".613"
  %".619" = alloca {i64, i1}
  store {i64, i1} zeroinitializer, {i64, i1}* %".619"
  %"$374for_iter.3" = alloca i1
  store i1 0, i1* %"$374for_iter.3"
  %"$phi376.1" = alloca i64
  store i64 0, i64* %"$phi376.1"
  %"best.3" = alloca i64
  store i64 0, i64* %"best.3"
  %"c.1" = alloca i64
  store i64 0, i64* %"c.1"
  %".647" = alloca {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}
  store {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".647"
  %".678" = alloca {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}
  store {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".678"
  %"$412pred" = alloca i1
  store i1 0, i1* %"$412pred"
  %".744" = alloca {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}
  store {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".744"
  br label %"B0"
B0:
  store {i8*, i8*, i64, i64, i32*, [2 x i64], [2 x i64]} %"inserted.strides", {i8*, i8*, i64, i64, i32*, [2 x i64], [2 x i64]}* %"votes"
  store {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} %"inserted.strides.1", {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %"winners"
  %".29" = trunc i64 1 to i32
  %".30" = call i32 @"llvm.nvvm.read.ptx.sreg.tid.x"()
  %".31" = sext i32 %".30" to i64
  %".32" = call i32 @"llvm.nvvm.read.ptx.sreg.ntid.x"()
  %".33" = sext i32 %".32" to i64
  %".34" = call i32 @"llvm.nvvm.read.ptx.sreg.ctaid.x"()
  %".35" = sext i32 %".34" to i64
  %".36" = mul i64 %".33", %".35"
  %".37" = add i64 %".36", %".31"
  %".39" = load i64, i64* %"i"
  store i64 %".37", i64* %"i"
  %".41" = load {i8*, i8*, i64, i64, i32*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, i32*, [2 x i64], [2 x i64]}* %"votes"
  store {i8*, i8*, i64, i64, i32*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, i32*, [2 x i64], [2 x i64]}* %".42"
  store {i8*, i8*, i64, i64, i32*, [2 x i64], [2 x i64]} %".41", {i8*, i8*, i64, i64, i32*, [2 x i64], [2 x i64]}* %".42"
  %".46" = getelementptr inbounds {i8*, i8*, i64, i64, i32*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, i32*, [2 x i64], [2 x i64]}* %".42", i32 0, i32 5
  %".47" = getelementptr inbounds [2 x i64], [2 x i64]* %".46", i32 0, i32 0
  %".48" = load i64, i64* %".47", !range !1
  %".49" = getelementptr inbounds [2 x i64], [2 x i64]* %".46", i32 0, i32 1
  %".50" = load i64, i64* %".49", !range !1
  %".51" = insertvalue [2 x i64] undef, i64 %".48", 0
  %".52" = insertvalue [2 x i64] %".51", i64 %".50", 1
  %".53" = extractvalue [2 x i64] %".52", 0
  %".54" = load i64, i64* %"i"
  %".55" = icmp sge i64 %".54", %".53"
  %".57" = load i1, i1* %"$76pred"
  store i1 %".55", i1* %"$76pred"
  %".59" = load i1, i1* %"$76pred"
  br i1 %".59", label %"B78", label %"B82"
B78:
  %".61" = load {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %"winners"
  store {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %"winners"
  %".63" = load {i8*, i8*, i64, i64, i32*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, i32*, [2 x i64], [2 x i64]}* %"votes"
  store {i8*, i8*, i64, i64, i32*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, i32*, [2 x i64], [2 x i64]}* %"votes"
  %".65" = load i64, i64* %"i"
  store i64 0, i64* %"i"
  %".67" = load i1, i1* %"$76pred"
  store i1 0, i1* %"$76pred"
  ret void
B82:
  %".71" = load i1, i1* %"$76pred"
  store i1 0, i1* %"$76pred"
  store {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".74"
  %".77" = getelementptr inbounds {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".74", i32 0, i32 4
  %".78" = load i32*, i32** %".77"
  %".79" = bitcast [10 x i32]* %"_cudapy_lmem" to i32*
  %".80" = insertvalue [1 x i64] undef, i64 10, 0
  %".81" = insertvalue [1 x i64] undef, i64 4, 0
  %".82" = extractvalue [1 x i64] %".80", 0
  %".83" = mul nsw i64 1, %".82"
  %".84" = getelementptr inbounds {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".74", i32 0, i32 5
  store [1 x i64] %".80", [1 x i64]* %".84"
  %".86" = getelementptr inbounds {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".74", i32 0, i32 6
  store [1 x i64] %".81", [1 x i64]* %".86"
  %".88" = getelementptr inbounds {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".74", i32 0, i32 4
  store i32* %".79", i32** %".88"
  %".90" = getelementptr inbounds {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".74", i32 0, i32 3
  store i64 4, i64* %".90"
  %".92" = getelementptr inbounds {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".74", i32 0, i32 0
  store i8* null, i8** %".92"
  %".94" = getelementptr inbounds {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".74", i32 0, i32 1
  store i8* null, i8** %".94"
  %".96" = getelementptr inbounds {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".74", i32 0, i32 2
  store i64 %".83", i64* %".96"
  %".98" = load {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".74"
  %".100" = load {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %"tally"
  store {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} %".98", {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %"tally"
  store {i64, i64, i64} zeroinitializer, {i64, i64, i64}* %".102"
  %".105" = getelementptr inbounds {i64, i64, i64}, {i64, i64, i64}* %".102", i32 0, i32 0
  store i64 0, i64* %".105"
  %".107" = getelementptr inbounds {i64, i64, i64}, {i64, i64, i64}* %".102", i32 0, i32 1
  store i64 10, i64* %".107"
  %".109" = getelementptr inbounds {i64, i64, i64}, {i64, i64, i64}* %".102", i32 0, i32 2
  store i64 1, i64* %".109"
  %".111" = load {i64, i64, i64}, {i64, i64, i64}* %".102"
  store {i64, i64, i64} zeroinitializer, {i64, i64, i64}* %".112"
  store {i64, i64, i64} %".111", {i64, i64, i64}* %".112"
  store {i64*, i64, i64, i64*} zeroinitializer, {i64*, i64, i64, i64*}* %".116"
  %".119" = getelementptr inbounds {i64, i64, i64}, {i64, i64, i64}* %".112", i32 0, i32 0
  %".120" = load i64, i64* %".119"
  %".121" = getelementptr inbounds {i64, i64, i64}, {i64, i64, i64}* %".112", i32 0, i32 1
  %".122" = load i64, i64* %".121"
  %".123" = getelementptr inbounds {i64, i64, i64}, {i64, i64, i64}* %".112", i32 0, i32 2
  %".124" = load i64, i64* %".123"
  store i64 %".120", i64* %".125"
  %".130" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".116", i32 0, i32 0
  store i64* %".125", i64** %".130"
  %".132" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".116", i32 0, i32 1
  store i64 %".122", i64* %".132"
  %".134" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".116", i32 0, i32 2
  store i64 %".124", i64* %".134"
  %".136" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".116", i32 0, i32 3
  store i64* %".128", i64** %".136"
  %".138" = sub i64 %".122", %".120"
  %".139" = icmp sgt i64 %".138", 0
  %".140" = icmp sgt i64 %".124", 0
  %".141" = xor i1 %".139", %".140"
  %".142" = icmp eq i64 %".124", 0
  br i1 %".142", label %"B82.if", label %"B82.endif", !prof !2
B206:
  %".166" = load {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %"$phi206.0"
  store {i64, i1} zeroinitializer, {i64, i1}* %".167"
  store {i64*, i64, i64, i64*} zeroinitializer, {i64*, i64, i64, i64*}* %".170"
  store {i64*, i64, i64, i64*} %".166", {i64*, i64, i64, i64*}* %".170"
  %".174" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".170", i32 0, i32 3
  %".175" = load i64*, i64** %".174"
  %".176" = load i64, i64* %".175"
  %".177" = icmp sgt i64 %".176", 0
  %".178" = getelementptr inbounds {i64, i1}, {i64, i1}* %".167", i32 0, i32 1
  store i1 %".177", i1* %".178"
  br i1 %".177", label %"B206.if", label %"B206.endif"
B208:
  %".216" = load i1, i1* %"$206for_iter.3"
  store i1 0, i1* %"$206for_iter.3"
  %".218" = load i64, i64* %"$phi208.1"
  %".219" = load i64, i64* %"$phi208.1"
  store i64 0, i64* %"$phi208.1"
  %".221" = load {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %"tally"
  store {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".222"
  store {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} %".221", {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".222"
  %".226" = getelementptr inbounds {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".222", i32 0, i32 5
  %".227" = getelementptr inbounds [1 x i64], [1 x i64]* %".226", i32 0, i32 0
  %".228" = load i64, i64* %".227", !range !1
  %".229" = insertvalue [1 x i64] undef, i64 %".228", 0
  %".230" = extractvalue [1 x i64] %".229", 0
  %".231" = getelementptr inbounds {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".222", i32 0, i32 6
  %".232" = load [1 x i64], [1 x i64]* %".231"
  %".233" = extractvalue [1 x i64] %".232", 0
  %".234" = icmp slt i64 %".218", 0
  %".235" = add i64 %".218", %".230"
  %".236" = select  i1 %".234", i64 %".235", i64 %".218"
  %".237" = getelementptr inbounds {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".222", i32 0, i32 5
  %".238" = getelementptr inbounds [1 x i64], [1 x i64]* %".237", i32 0, i32 0
  %".239" = load i64, i64* %".238", !range !1
  %".240" = insertvalue [1 x i64] undef, i64 %".239", 0
  %".241" = extractvalue [1 x i64] %".240", 0
  %".242" = getelementptr inbounds {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".222", i32 0, i32 6
  %".243" = load [1 x i64], [1 x i64]* %".242"
  %".244" = extractvalue [1 x i64] %".243", 0
  %".245" = getelementptr inbounds {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".222", i32 0, i32 4
  %".246" = load i32*, i32** %".245"
  %".247" = mul i64 %".236", 1
  %".248" = add i64 0, %".247"
  %".249" = getelementptr i32, i32* %".246", i64 %".248"
  %".250" = trunc i64 0 to i32
  store i32 %".250", i32* %".249"
  br label %"B206"
B222:
  %".253" = load i64, i64* %"$phi208.1"
  store i64 0, i64* %"$phi208.1"
  %".255" = load {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %"$phi206.0"
  store {i64*, i64, i64, i64*} zeroinitializer, {i64*, i64, i64, i64*}* %"$phi206.0"
  %".257" = load i1, i1* %"$206for_iter.3"
  store i1 0, i1* %"$206for_iter.3"
  %".259" = load {i8*, i8*, i64, i64, i32*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, i32*, [2 x i64], [2 x i64]}* %"votes"
  store {i8*, i8*, i64, i64, i32*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, i32*, [2 x i64], [2 x i64]}* %".260"
  store {i8*, i8*, i64, i64, i32*, [2 x i64], [2 x i64]} %".259", {i8*, i8*, i64, i64, i32*, [2 x i64], [2 x i64]}* %".260"
  %".264" = getelementptr inbounds {i8*, i8*, i64, i64, i32*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, i32*, [2 x i64], [2 x i64]}* %".260", i32 0, i32 5
  %".265" = getelementptr inbounds [2 x i64], [2 x i64]* %".264", i32 0, i32 0
  %".266" = load i64, i64* %".265", !range !1
  %".267" = getelementptr inbounds [2 x i64], [2 x i64]* %".264", i32 0, i32 1
  %".268" = load i64, i64* %".267", !range !1
  %".269" = insertvalue [2 x i64] undef, i64 %".266", 0
  %".270" = insertvalue [2 x i64] %".269", i64 %".268", 1
  %".271" = extractvalue [2 x i64] %".270", 1
  store {i64, i64, i64} zeroinitializer, {i64, i64, i64}* %".272"
  %".275" = getelementptr inbounds {i64, i64, i64}, {i64, i64, i64}* %".272", i32 0, i32 0
  store i64 0, i64* %".275"
  %".277" = getelementptr inbounds {i64, i64, i64}, {i64, i64, i64}* %".272", i32 0, i32 1
  store i64 %".271", i64* %".277"
  %".279" = getelementptr inbounds {i64, i64, i64}, {i64, i64, i64}* %".272", i32 0, i32 2
  store i64 1, i64* %".279"
  %".281" = load {i64, i64, i64}, {i64, i64, i64}* %".272"
  store {i64, i64, i64} zeroinitializer, {i64, i64, i64}* %".282"
  store {i64, i64, i64} %".281", {i64, i64, i64}* %".282"
  store {i64*, i64, i64, i64*} zeroinitializer, {i64*, i64, i64, i64*}* %".286"
  %".289" = getelementptr inbounds {i64, i64, i64}, {i64, i64, i64}* %".282", i32 0, i32 0
  %".290" = load i64, i64* %".289"
  %".291" = getelementptr inbounds {i64, i64, i64}, {i64, i64, i64}* %".282", i32 0, i32 1
  %".292" = load i64, i64* %".291"
  %".293" = getelementptr inbounds {i64, i64, i64}, {i64, i64, i64}* %".282", i32 0, i32 2
  %".294" = load i64, i64* %".293"
  store i64 %".290", i64* %".295"
  %".300" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".286", i32 0, i32 0
  store i64* %".295", i64** %".300"
  %".302" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".286", i32 0, i32 1
  store i64 %".292", i64* %".302"
  %".304" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".286", i32 0, i32 2
  store i64 %".294", i64* %".304"
  %".306" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".286", i32 0, i32 3
  store i64* %".298", i64** %".306"
  %".308" = sub i64 %".292", %".290"
  %".309" = icmp sgt i64 %".308", 0
  %".310" = icmp sgt i64 %".294", 0
  %".311" = xor i1 %".309", %".310"
  %".312" = icmp eq i64 %".294", 0
  br i1 %".312", label %"B222.if", label %"B222.endif", !prof !2
B274:
  %".336" = load {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %"$phi274.0"
  store {i64, i1} zeroinitializer, {i64, i1}* %".337"
  store {i64*, i64, i64, i64*} zeroinitializer, {i64*, i64, i64, i64*}* %".340"
  store {i64*, i64, i64, i64*} %".336", {i64*, i64, i64, i64*}* %".340"
  %".344" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".340", i32 0, i32 3
  %".345" = load i64*, i64** %".344"
  %".346" = load i64, i64* %".345"
  %".347" = icmp sgt i64 %".346", 0
  %".348" = getelementptr inbounds {i64, i1}, {i64, i1}* %".337", i32 0, i32 1
  store i1 %".347", i1* %".348"
  br i1 %".347", label %"B274.if", label %"B274.endif"
B276:
  %".386" = load i1, i1* %"$274for_iter.3"
  store i1 0, i1* %"$274for_iter.3"
  %".388" = load i64, i64* %"$phi276.1"
  %".389" = load i64, i64* %"$phi276.1"
  store i64 0, i64* %"$phi276.1"
  %".391" = load i64, i64* %"i"
  %".392" = insertvalue [2 x i64] undef, i64 %".391", 0
  %".393" = insertvalue [2 x i64] %".392", i64 %".388", 1
  %".394" = load {i8*, i8*, i64, i64, i32*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, i32*, [2 x i64], [2 x i64]}* %"votes"
  store {i8*, i8*, i64, i64, i32*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, i32*, [2 x i64], [2 x i64]}* %".395"
  store {i8*, i8*, i64, i64, i32*, [2 x i64], [2 x i64]} %".394", {i8*, i8*, i64, i64, i32*, [2 x i64], [2 x i64]}* %".395"
  %".399" = extractvalue [2 x i64] %".393", 0
  %".400" = extractvalue [2 x i64] %".393", 1
  %".401" = getelementptr inbounds {i8*, i8*, i64, i64, i32*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, i32*, [2 x i64], [2 x i64]}* %".395", i32 0, i32 5
  %".402" = getelementptr inbounds [2 x i64], [2 x i64]* %".401", i32 0, i32 0
  %".403" = load i64, i64* %".402", !range !1
  %".404" = getelementptr inbounds [2 x i64], [2 x i64]* %".401", i32 0, i32 1
  %".405" = load i64, i64* %".404", !range !1
  %".406" = insertvalue [2 x i64] undef, i64 %".403", 0
  %".407" = insertvalue [2 x i64] %".406", i64 %".405", 1
  %".408" = extractvalue [2 x i64] %".407", 0
  %".409" = extractvalue [2 x i64] %".407", 1
  %".410" = getelementptr inbounds {i8*, i8*, i64, i64, i32*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, i32*, [2 x i64], [2 x i64]}* %".395", i32 0, i32 6
  %".411" = load [2 x i64], [2 x i64]* %".410"
  %".412" = extractvalue [2 x i64] %".411", 0
  %".413" = extractvalue [2 x i64] %".411", 1
  %".414" = icmp slt i64 %".399", 0
  %".415" = add i64 %".399", %".408"
  %".416" = select  i1 %".414", i64 %".415", i64 %".399"
  %".417" = icmp slt i64 %".400", 0
  %".418" = add i64 %".400", %".409"
  %".419" = select  i1 %".417", i64 %".418", i64 %".400"
  %".420" = getelementptr inbounds {i8*, i8*, i64, i64, i32*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, i32*, [2 x i64], [2 x i64]}* %".395", i32 0, i32 5
  %".421" = getelementptr inbounds [2 x i64], [2 x i64]* %".420", i32 0, i32 0
  %".422" = load i64, i64* %".421", !range !1
  %".423" = getelementptr inbounds [2 x i64], [2 x i64]* %".420", i32 0, i32 1
  %".424" = load i64, i64* %".423", !range !1
  %".425" = insertvalue [2 x i64] undef, i64 %".422", 0
  %".426" = insertvalue [2 x i64] %".425", i64 %".424", 1
  %".427" = extractvalue [2 x i64] %".426", 0
  %".428" = extractvalue [2 x i64] %".426", 1
  %".429" = getelementptr inbounds {i8*, i8*, i64, i64, i32*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, i32*, [2 x i64], [2 x i64]}* %".395", i32 0, i32 6
  %".430" = load [2 x i64], [2 x i64]* %".429"
  %".431" = extractvalue [2 x i64] %".430", 0
  %".432" = extractvalue [2 x i64] %".430", 1
  %".433" = getelementptr inbounds {i8*, i8*, i64, i64, i32*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, i32*, [2 x i64], [2 x i64]}* %".395", i32 0, i32 4
  %".434" = load i32*, i32** %".433"
  %".435" = mul i64 1, %".428"
  %".436" = mul i64 %".416", %".435"
  %".437" = add i64 0, %".436"
  %".438" = mul i64 %".419", 1
  %".439" = add i64 %".437", %".438"
  %".440" = getelementptr i32, i32* %".434", i64 %".439"
  %".441" = load i32, i32* %".440"
  %".442" = load {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %"tally"
  %".443" = sext i32 %".441" to i64
  store {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".444"
  store {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} %".442", {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".444"
  %".448" = getelementptr inbounds {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".444", i32 0, i32 5
  %".449" = getelementptr inbounds [1 x i64], [1 x i64]* %".448", i32 0, i32 0
  %".450" = load i64, i64* %".449", !range !1
  %".451" = insertvalue [1 x i64] undef, i64 %".450", 0
  %".452" = extractvalue [1 x i64] %".451", 0
  %".453" = getelementptr inbounds {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".444", i32 0, i32 6
  %".454" = load [1 x i64], [1 x i64]* %".453"
  %".455" = extractvalue [1 x i64] %".454", 0
  %".456" = icmp slt i64 %".443", 0
  %".457" = add i64 %".443", %".452"
  %".458" = select  i1 %".456", i64 %".457", i64 %".443"
  %".459" = getelementptr inbounds {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".444", i32 0, i32 5
  %".460" = getelementptr inbounds [1 x i64], [1 x i64]* %".459", i32 0, i32 0
  %".461" = load i64, i64* %".460", !range !1
  %".462" = insertvalue [1 x i64] undef, i64 %".461", 0
  %".463" = extractvalue [1 x i64] %".462", 0
  %".464" = getelementptr inbounds {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".444", i32 0, i32 6
  %".465" = load [1 x i64], [1 x i64]* %".464"
  %".466" = extractvalue [1 x i64] %".465", 0
  %".467" = getelementptr inbounds {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".444", i32 0, i32 4
  %".468" = load i32*, i32** %".467"
  %".469" = mul i64 %".458", 1
  %".470" = add i64 0, %".469"
  %".471" = getelementptr i32, i32* %".468", i64 %".470"
  %".472" = load i32, i32* %".471"
  %".473" = sext i32 %".472" to i64
  %".474" = add nsw i64 %".473", 1
  %".475" = load {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %"tally"
  %".476" = sext i32 %".441" to i64
  store {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".477"
  store {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} %".475", {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".477"
  %".481" = getelementptr inbounds {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".477", i32 0, i32 5
  %".482" = getelementptr inbounds [1 x i64], [1 x i64]* %".481", i32 0, i32 0
  %".483" = load i64, i64* %".482", !range !1
  %".484" = insertvalue [1 x i64] undef, i64 %".483", 0
  %".485" = extractvalue [1 x i64] %".484", 0
  %".486" = getelementptr inbounds {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".477", i32 0, i32 6
  %".487" = load [1 x i64], [1 x i64]* %".486"
  %".488" = extractvalue [1 x i64] %".487", 0
  %".489" = icmp slt i64 %".476", 0
  %".490" = add i64 %".476", %".485"
  %".491" = select  i1 %".489", i64 %".490", i64 %".476"
  %".492" = getelementptr inbounds {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".477", i32 0, i32 5
  %".493" = getelementptr inbounds [1 x i64], [1 x i64]* %".492", i32 0, i32 0
  %".494" = load i64, i64* %".493", !range !1
  %".495" = insertvalue [1 x i64] undef, i64 %".494", 0
  %".496" = extractvalue [1 x i64] %".495", 0
  %".497" = getelementptr inbounds {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".477", i32 0, i32 6
  %".498" = load [1 x i64], [1 x i64]* %".497"
  %".499" = extractvalue [1 x i64] %".498", 0
  %".500" = getelementptr inbounds {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".477", i32 0, i32 4
  %".501" = load i32*, i32** %".500"
  %".502" = mul i64 %".491", 1
  %".503" = add i64 0, %".502"
  %".504" = getelementptr i32, i32* %".501", i64 %".503"
  %".505" = trunc i64 %".474" to i32
  store i32 %".505", i32* %".504"
  br label %"B274"
B328:
  %".508" = load {i8*, i8*, i64, i64, i32*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, i32*, [2 x i64], [2 x i64]}* %"votes"
  store {i8*, i8*, i64, i64, i32*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, i32*, [2 x i64], [2 x i64]}* %"votes"
  %".510" = load i64, i64* %"$phi276.1"
  store i64 0, i64* %"$phi276.1"
  %".512" = load {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %"$phi274.0"
  store {i64*, i64, i64, i64*} zeroinitializer, {i64*, i64, i64, i64*}* %"$phi274.0"
  %".514" = load i1, i1* %"$274for_iter.3"
  store i1 0, i1* %"$274for_iter.3"
  %".517" = load i64, i64* %"best.2"
  store i64 0, i64* %"best.2"
  store {i64, i64, i64} zeroinitializer, {i64, i64, i64}* %".519"
  %".522" = getelementptr inbounds {i64, i64, i64}, {i64, i64, i64}* %".519", i32 0, i32 0
  store i64 1, i64* %".522"
  %".524" = getelementptr inbounds {i64, i64, i64}, {i64, i64, i64}* %".519", i32 0, i32 1
  store i64 10, i64* %".524"
  %".526" = getelementptr inbounds {i64, i64, i64}, {i64, i64, i64}* %".519", i32 0, i32 2
  store i64 1, i64* %".526"
  %".528" = load {i64, i64, i64}, {i64, i64, i64}* %".519"
  store {i64, i64, i64} zeroinitializer, {i64, i64, i64}* %".529"
  store {i64, i64, i64} %".528", {i64, i64, i64}* %".529"
  store {i64*, i64, i64, i64*} zeroinitializer, {i64*, i64, i64, i64*}* %".533"
  %".536" = getelementptr inbounds {i64, i64, i64}, {i64, i64, i64}* %".529", i32 0, i32 0
  %".537" = load i64, i64* %".536"
  %".538" = getelementptr inbounds {i64, i64, i64}, {i64, i64, i64}* %".529", i32 0, i32 1
  %".539" = load i64, i64* %".538"
  %".540" = getelementptr inbounds {i64, i64, i64}, {i64, i64, i64}* %".529", i32 0, i32 2
  %".541" = load i64, i64* %".540"
  store i64 %".537", i64* %".542"
  %".547" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".533", i32 0, i32 0
  store i64* %".542", i64** %".547"
  %".549" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".533", i32 0, i32 1
  store i64 %".539", i64* %".549"
  %".551" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".533", i32 0, i32 2
  store i64 %".541", i64* %".551"
  %".553" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".533", i32 0, i32 3
  store i64* %".545", i64** %".553"
  %".555" = sub i64 %".539", %".537"
  %".556" = icmp sgt i64 %".555", 0
  %".557" = icmp sgt i64 %".541", 0
  %".558" = xor i1 %".556", %".557"
  %".559" = icmp eq i64 %".541", 0
  br i1 %".559", label %"B328.if", label %"B328.endif", !prof !2
B374:
  %".583" = load {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %"$phi374.0"
  store {i64, i1} zeroinitializer, {i64, i1}* %".584"
  store {i64*, i64, i64, i64*} zeroinitializer, {i64*, i64, i64, i64*}* %".587"
  store {i64*, i64, i64, i64*} %".583", {i64*, i64, i64, i64*}* %".587"
  %".591" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".587", i32 0, i32 3
  %".592" = load i64*, i64** %".591"
  %".593" = load i64, i64* %".592"
  %".594" = icmp sgt i64 %".593", 0
  %".595" = getelementptr inbounds {i64, i1}, {i64, i1}* %".584", i32 0, i32 1
  store i1 %".594", i1* %".595"
  br i1 %".594", label %"B374.if", label %"B374.endif"
B376:
  %".633" = load i1, i1* %"$374for_iter.3"
  store i1 0, i1* %"$374for_iter.3"
  %".635" = load i64, i64* %"best.2"
  %".637" = load i64, i64* %"best.3"
  store i64 %".635", i64* %"best.3"
  %".639" = load i64, i64* %"$phi376.1"
  %".641" = load i64, i64* %"c.1"
  store i64 %".639", i64* %"c.1"
  %".643" = load i64, i64* %"$phi376.1"
  store i64 0, i64* %"$phi376.1"
  %".645" = load {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %"tally"
  %".646" = load i64, i64* %"c.1"
  store {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".647"
  store {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} %".645", {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".647"
  %".651" = getelementptr inbounds {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".647", i32 0, i32 5
  %".652" = getelementptr inbounds [1 x i64], [1 x i64]* %".651", i32 0, i32 0
  %".653" = load i64, i64* %".652", !range !1
  %".654" = insertvalue [1 x i64] undef, i64 %".653", 0
  %".655" = extractvalue [1 x i64] %".654", 0
  %".656" = getelementptr inbounds {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".647", i32 0, i32 6
  %".657" = load [1 x i64], [1 x i64]* %".656"
  %".658" = extractvalue [1 x i64] %".657", 0
  %".659" = icmp slt i64 %".646", 0
  %".660" = add i64 %".646", %".655"
  %".661" = select  i1 %".659", i64 %".660", i64 %".646"
  %".662" = getelementptr inbounds {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".647", i32 0, i32 5
  %".663" = getelementptr inbounds [1 x i64], [1 x i64]* %".662", i32 0, i32 0
  %".664" = load i64, i64* %".663", !range !1
  %".665" = insertvalue [1 x i64] undef, i64 %".664", 0
  %".666" = extractvalue [1 x i64] %".665", 0
  %".667" = getelementptr inbounds {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".647", i32 0, i32 6
  %".668" = load [1 x i64], [1 x i64]* %".667"
  %".669" = extractvalue [1 x i64] %".668", 0
  %".670" = getelementptr inbounds {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".647", i32 0, i32 4
  %".671" = load i32*, i32** %".670"
  %".672" = mul i64 %".661", 1
  %".673" = add i64 0, %".672"
  %".674" = getelementptr i32, i32* %".671", i64 %".673"
  %".675" = load i32, i32* %".674"
  %".676" = load {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %"tally"
  %".677" = load i64, i64* %"best.2"
  store {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".678"
  store {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} %".676", {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".678"
  %".682" = getelementptr inbounds {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".678", i32 0, i32 5
  %".683" = getelementptr inbounds [1 x i64], [1 x i64]* %".682", i32 0, i32 0
  %".684" = load i64, i64* %".683", !range !1
  %".685" = insertvalue [1 x i64] undef, i64 %".684", 0
  %".686" = extractvalue [1 x i64] %".685", 0
  %".687" = getelementptr inbounds {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".678", i32 0, i32 6
  %".688" = load [1 x i64], [1 x i64]* %".687"
  %".689" = extractvalue [1 x i64] %".688", 0
  %".690" = icmp slt i64 %".677", 0
  %".691" = add i64 %".677", %".686"
  %".692" = select  i1 %".690", i64 %".691", i64 %".677"
  %".693" = getelementptr inbounds {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".678", i32 0, i32 5
  %".694" = getelementptr inbounds [1 x i64], [1 x i64]* %".693", i32 0, i32 0
  %".695" = load i64, i64* %".694", !range !1
  %".696" = insertvalue [1 x i64] undef, i64 %".695", 0
  %".697" = extractvalue [1 x i64] %".696", 0
  %".698" = getelementptr inbounds {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".678", i32 0, i32 6
  %".699" = load [1 x i64], [1 x i64]* %".698"
  %".700" = extractvalue [1 x i64] %".699", 0
  %".701" = getelementptr inbounds {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".678", i32 0, i32 4
  %".702" = load i32*, i32** %".701"
  %".703" = mul i64 %".692", 1
  %".704" = add i64 0, %".703"
  %".705" = getelementptr i32, i32* %".702", i64 %".704"
  %".706" = load i32, i32* %".705"
  %".707" = load i64, i64* %"best.2"
  store i64 0, i64* %"best.2"
  %".709" = icmp sgt i32 %".675", %".706"
  %".711" = load i1, i1* %"$412pred"
  store i1 %".709", i1* %"$412pred"
  %".713" = load i1, i1* %"$412pred"
  br i1 %".713", label %"B414", label %"B418"
B414:
  %".715" = load i1, i1* %"$412pred"
  store i1 0, i1* %"$412pred"
  %".717" = load i64, i64* %"c.1"
  %".718" = load i64, i64* %"c.1"
  store i64 0, i64* %"c.1"
  %".720" = load i64, i64* %"best.3"
  store i64 %".717", i64* %"best.3"
  br label %"B418"
B418:
  %".723" = load i64, i64* %"c.1"
  store i64 0, i64* %"c.1"
  %".725" = load i1, i1* %"$412pred"
  store i1 0, i1* %"$412pred"
  %".727" = load i64, i64* %"best.3"
  %".728" = load i64, i64* %"best.2"
  store i64 %".727", i64* %"best.2"
  %".730" = load i64, i64* %"best.3"
  store i64 0, i64* %"best.3"
  br label %"B374"
B420:
  %".733" = load {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %"tally"
  store {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %"tally"
  %".735" = load i64, i64* %"$phi376.1"
  store i64 0, i64* %"$phi376.1"
  %".737" = load {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %"$phi374.0"
  store {i64*, i64, i64, i64*} zeroinitializer, {i64*, i64, i64, i64*}* %"$phi374.0"
  %".739" = load i1, i1* %"$374for_iter.3"
  store i1 0, i1* %"$374for_iter.3"
  %".741" = load {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %"winners"
  %".742" = load i64, i64* %"best.2"
  %".743" = load i64, i64* %"i"
  store {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".744"
  store {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} %".741", {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".744"
  %".748" = getelementptr inbounds {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".744", i32 0, i32 5
  %".749" = getelementptr inbounds [1 x i64], [1 x i64]* %".748", i32 0, i32 0
  %".750" = load i64, i64* %".749", !range !1
  %".751" = insertvalue [1 x i64] undef, i64 %".750", 0
  %".752" = extractvalue [1 x i64] %".751", 0
  %".753" = getelementptr inbounds {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".744", i32 0, i32 6
  %".754" = load [1 x i64], [1 x i64]* %".753"
  %".755" = extractvalue [1 x i64] %".754", 0
  %".756" = icmp slt i64 %".743", 0
  %".757" = add i64 %".743", %".752"
  %".758" = select  i1 %".756", i64 %".757", i64 %".743"
  %".759" = getelementptr inbounds {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".744", i32 0, i32 5
  %".760" = getelementptr inbounds [1 x i64], [1 x i64]* %".759", i32 0, i32 0
  %".761" = load i64, i64* %".760", !range !1
  %".762" = insertvalue [1 x i64] undef, i64 %".761", 0
  %".763" = extractvalue [1 x i64] %".762", 0
  %".764" = getelementptr inbounds {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".744", i32 0, i32 6
  %".765" = load [1 x i64], [1 x i64]* %".764"
  %".766" = extractvalue [1 x i64] %".765", 0
  %".767" = getelementptr inbounds {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".744", i32 0, i32 4
  %".768" = load i32*, i32** %".767"
  %".769" = mul i64 %".758", 1
  %".770" = add i64 0, %".769"
  %".771" = getelementptr i32, i32* %".768", i64 %".770"
  %".772" = trunc i64 %".742" to i32
  store i32 %".772", i32* %".771"
  %".774" = load {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %"winners"
  store {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %"winners"
  %".776" = load i64, i64* %"i"
  store i64 0, i64* %"i"
  %".778" = load i64, i64* %"best.2"
  store i64 0, i64* %"best.2"
  ret void
B82.if:
  ret void
B82.endif:
  br i1 %".141", label %"B82.endif.if", label %"B82.endif.else"
B82.endif.if:
  %".146" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".116", i32 0, i32 3
  %".147" = load i64*, i64** %".146"
  store i64 0, i64* %".147"
  br label %"B82.endif.endif"
B82.endif.else:
  %".150" = srem i64 %".138", %".124"
  %".151" = sub i64 0, %".150"
  %".152" = select  i1 %".139", i64 %".150", i64 %".151"
  %".153" = icmp sgt i64 %".152", 0
  %".154" = sdiv i64 %".138", %".124"
  %".155" = select  i1 %".153", i64 1, i64 0
  %".156" = add i64 %".154", %".155"
  %".157" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".116", i32 0, i32 3
  %".158" = load i64*, i64** %".157"
  store i64 %".156", i64* %".158"
  br label %"B82.endif.endif"
B82.endif.endif:
  %".161" = load {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".116"
  %".163" = load {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %"$phi206.0"
  store {i64*, i64, i64, i64*} %".161", {i64*, i64, i64, i64*}* %"$phi206.0"
  br label %"B206"
B206.if:
  %".181" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".170", i32 0, i32 0
  %".182" = load i64*, i64** %".181"
  %".183" = load i64, i64* %".182"
  %".184" = getelementptr inbounds {i64, i1}, {i64, i1}* %".167", i32 0, i32 0
  store i64 %".183", i64* %".184"
  %".186" = sub nsw i64 %".176", 1
  store i64 %".186", i64* %".175"
  %".188" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".170", i32 0, i32 2
  %".189" = load i64, i64* %".188"
  %".190" = add i64 %".183", %".189"
  %".191" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".170", i32 0, i32 0
  %".192" = load i64*, i64** %".191"
  store i64 %".190", i64* %".192"
  br label %"B206.endif"
B206.endif:
  %".195" = load {i64, i1}, {i64, i1}* %".167"
  store {i64, i1} zeroinitializer, {i64, i1}* %".196"
  store {i64, i1} %".195", {i64, i1}* %".196"
  %".200" = getelementptr inbounds {i64, i1}, {i64, i1}* %".196", i32 0, i32 0
  %".201" = load i64, i64* %".200"
  store {i64, i1} zeroinitializer, {i64, i1}* %".202"
  store {i64, i1} %".195", {i64, i1}* %".202"
  %".206" = getelementptr inbounds {i64, i1}, {i64, i1}* %".202", i32 0, i32 1
  %".207" = load i1, i1* %".206"
  %".209" = load i1, i1* %"$206for_iter.3"
  store i1 %".207", i1* %"$206for_iter.3"
  %".212" = load i64, i64* %"$phi208.1"
  store i64 %".201", i64* %"$phi208.1"
  %".214" = load i1, i1* %"$206for_iter.3"
  br i1 %".214", label %"B208", label %"B222"
B222.if:
  ret void
B222.endif:
  br i1 %".311", label %"B222.endif.if", label %"B222.endif.else"
B222.endif.if:
  %".316" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".286", i32 0, i32 3
  %".317" = load i64*, i64** %".316"
  store i64 0, i64* %".317"
  br label %"B222.endif.endif"
B222.endif.else:
  %".320" = srem i64 %".308", %".294"
  %".321" = sub i64 0, %".320"
  %".322" = select  i1 %".309", i64 %".320", i64 %".321"
  %".323" = icmp sgt i64 %".322", 0
  %".324" = sdiv i64 %".308", %".294"
  %".325" = select  i1 %".323", i64 1, i64 0
  %".326" = add i64 %".324", %".325"
  %".327" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".286", i32 0, i32 3
  %".328" = load i64*, i64** %".327"
  store i64 %".326", i64* %".328"
  br label %"B222.endif.endif"
B222.endif.endif:
  %".331" = load {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".286"
  %".333" = load {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %"$phi274.0"
  store {i64*, i64, i64, i64*} %".331", {i64*, i64, i64, i64*}* %"$phi274.0"
  br label %"B274"
B274.if:
  %".351" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".340", i32 0, i32 0
  %".352" = load i64*, i64** %".351"
  %".353" = load i64, i64* %".352"
  %".354" = getelementptr inbounds {i64, i1}, {i64, i1}* %".337", i32 0, i32 0
  store i64 %".353", i64* %".354"
  %".356" = sub nsw i64 %".346", 1
  store i64 %".356", i64* %".345"
  %".358" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".340", i32 0, i32 2
  %".359" = load i64, i64* %".358"
  %".360" = add i64 %".353", %".359"
  %".361" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".340", i32 0, i32 0
  %".362" = load i64*, i64** %".361"
  store i64 %".360", i64* %".362"
  br label %"B274.endif"
B274.endif:
  %".365" = load {i64, i1}, {i64, i1}* %".337"
  store {i64, i1} zeroinitializer, {i64, i1}* %".366"
  store {i64, i1} %".365", {i64, i1}* %".366"
  %".370" = getelementptr inbounds {i64, i1}, {i64, i1}* %".366", i32 0, i32 0
  %".371" = load i64, i64* %".370"
  store {i64, i1} zeroinitializer, {i64, i1}* %".372"
  store {i64, i1} %".365", {i64, i1}* %".372"
  %".376" = getelementptr inbounds {i64, i1}, {i64, i1}* %".372", i32 0, i32 1
  %".377" = load i1, i1* %".376"
  %".379" = load i1, i1* %"$274for_iter.3"
  store i1 %".377", i1* %"$274for_iter.3"
  %".382" = load i64, i64* %"$phi276.1"
  store i64 %".371", i64* %"$phi276.1"
  %".384" = load i1, i1* %"$274for_iter.3"
  br i1 %".384", label %"B276", label %"B328"
B328.if:
  ret void
B328.endif:
  br i1 %".558", label %"B328.endif.if", label %"B328.endif.else"
B328.endif.if:
  %".563" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".533", i32 0, i32 3
  %".564" = load i64*, i64** %".563"
  store i64 0, i64* %".564"
  br label %"B328.endif.endif"
B328.endif.else:
  %".567" = srem i64 %".555", %".541"
  %".568" = sub i64 0, %".567"
  %".569" = select  i1 %".556", i64 %".567", i64 %".568"
  %".570" = icmp sgt i64 %".569", 0
  %".571" = sdiv i64 %".555", %".541"
  %".572" = select  i1 %".570", i64 1, i64 0
  %".573" = add i64 %".571", %".572"
  %".574" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".533", i32 0, i32 3
  %".575" = load i64*, i64** %".574"
  store i64 %".573", i64* %".575"
  br label %"B328.endif.endif"
B328.endif.endif:
  %".578" = load {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".533"
  %".580" = load {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %"$phi374.0"
  store {i64*, i64, i64, i64*} %".578", {i64*, i64, i64, i64*}* %"$phi374.0"
  br label %"B374"
B374.if:
  %".598" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".587", i32 0, i32 0
  %".599" = load i64*, i64** %".598"
  %".600" = load i64, i64* %".599"
  %".601" = getelementptr inbounds {i64, i1}, {i64, i1}* %".584", i32 0, i32 0
  store i64 %".600", i64* %".601"
  %".603" = sub nsw i64 %".593", 1
  store i64 %".603", i64* %".592"
  %".605" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".587", i32 0, i32 2
  %".606" = load i64, i64* %".605"
  %".607" = add i64 %".600", %".606"
  %".608" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".587", i32 0, i32 0
  %".609" = load i64*, i64** %".608"
  store i64 %".607", i64* %".609"
  br label %"B374.endif"
B374.endif:
  %".612" = load {i64, i1}, {i64, i1}* %".584"
  store {i64, i1} zeroinitializer, {i64, i1}* %".613"
  store {i64, i1} %".612", {i64, i1}* %".613"
  %".617" = getelementptr inbounds {i64, i1}, {i64, i1}* %".613", i32 0, i32 0
  %".618" = load i64, i64* %".617"
  store {i64, i1} zeroinitializer, {i64, i1}* %".619"
  store {i64, i1} %".612", {i64, i1}* %".619"
  %".623" = getelementptr inbounds {i64, i1}, {i64, i1}* %".619", i32 0, i32 1
  %".624" = load i1, i1* %".623"
  %".626" = load i1, i1* %"$374for_iter.3"
  store i1 %".624", i1* %"$374for_iter.3"
  %".629" = load i64, i64* %"$phi376.1"
  store i64 %".618", i64* %"$phi376.1"
  %".631" = load i1, i1* %"$374for_iter.3"
  br i1 %".631", label %"B376", label %"B420"
}

declare i32 @"llvm.nvvm.read.ptx.sreg.tid.x"()

declare i32 @"llvm.nvvm.read.ptx.sreg.ntid.x"()

declare i32 @"llvm.nvvm.read.ptx.sreg.ctaid.x"()

@"llvm.used" = appending global [1 x i8*] [i8* bitcast (void (i8*, i8*, i64, i64, i32*, i64, i64, i64, i64, i8*, i8*, i64, i64, i32*, i64, i64)* @"_ZN5bench6corpus5numba7kernels13majority_voteB3v12B92cw51cXTLSUwv1sDUaKthqaNgoKmjgOR3W3CwAkMXLaJtQYkOIgxJU0gCqOkEJoHkbttqdVhoqlspQGNFHSgJ5BnXagIAE5ArrayIiLi2E1C7mutable7alignedE5ArrayIiLi1E1C7mutable7alignedE" to i8*)], section "llvm.metadata"
!nvvmir.version = !{ !0 }
!nvvm.annotations = !{ !3 }
!0 = !{ i32 2, i32 0, i32 3, i32 2 }
!1 = !{ i64 0, i64 9223372036854775807 }
!2 = !{ !"branch_weights", i32 1, i32 99 }
!3 = !{ void (i8*, i8*, i64, i64, i32*, i64, i64, i64, i64, i8*, i8*, i64, i64, i32*, i64, i64)* @"_ZN5bench6corpus5numba7kernels13majority_voteB3v12B92cw51cXTLSUwv1sDUaKthqaNgoKmjgOR3W3CwAkMXLaJtQYkOIgxJU0gCqOkEJoHkbttqdVhoqlspQGNFHSgJ5BnXagIAE5ArrayIiLi2E1C7mutable7alignedE5ArrayIiLi1E1C7mutable7alignedE", !"kernel", i32 1 }