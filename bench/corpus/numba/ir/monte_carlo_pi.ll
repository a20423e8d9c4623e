; ModuleID = "monte_carlo_pi$8"
target triple = "nvptx64-nvidia-cuda"
target datalayout = "e-p:64:64:64-i1:8:8-i8:8:8-i16:16:16-i32:32:32-i64:64:64-i128:128:128-f32:32:32-f64:64:64-v16:16:16-v32:32:32-v64:64:64-v128:128:128-n16:32:64"

@"_ZN08NumbaEnv5bench6corpus5numba7kernels14monte_carlo_piB2v8B104cw51cXTLSUwv1sDUaKthqaNgoKmjgEhasCBDCg1bcEADwxst6m1ByRAiDEllSAKoKQcmgeQT22p1WPiqWylALVUHSgJ5xrWaAA_3d_3dE5ArrayIyLi1E1C7mutable7alignedEx5ArrayIxLi1E1C7mutable7alignedE" = common global i8* null
define void @"_ZN5bench6corpus5numba7kernels14monte_carlo_piB2v8B104cw51cXTLSUwv1sDUaKthqaNgoKmjgEhasCBDCg1bcEADwxst6m1ByRAiDEllSAKoKQcmgeQT22p1WPiqWylALVUHSgJ5xrWaAA_3d_3dE5ArrayIyLi1E1C7mutable7alignedEx5ArrayIxLi1E1C7mutable7alignedE"(i8* %"states.0", i8* %"states.1", i64 %"states.2", i64 %"states.3", i64* %"states.4", i64 %"states.5.0", i64 %"states.6.0", i64 %"darts", i8* %"hits.0", i8* %"hits.1", i64 %"hits.2", i64 %"hits.3", i64* %"hits.4", i64 %"hits.5.0", i64 %"hits.6.0")
{
entry:
  %"inserted.meminfo" = insertvalue {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]} undef, i8* %"states.0", 0
  %"inserted.parent" = insertvalue {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]} %"inserted.meminfo", i8* %"states.1", 1
  %"inserted.nitems" = insertvalue {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]} %"inserted.parent", i64 %"states.2", 2
  %"inserted.itemsize" = insertvalue {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]} %"inserted.nitems", i64 %"states.3", 3
  %"inserted.data" = insertvalue {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]} %"inserted.itemsize", i64* %"states.4", 4
  %".18" = insertvalue [1 x i64] undef, i64 %"states.5.0", 0
  %"inserted.shape" = insertvalue {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]} %"inserted.data", [1 x i64] %".18", 5
  %".19" = insertvalue [1 x i64] undef, i64 %"states.6.0", 0
  %"inserted.strides" = insertvalue {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]} %"inserted.shape", [1 x i64] %".19", 6
  %"inserted.meminfo.1" = insertvalue {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]} undef, i8* %"hits.0", 0
  %"inserted.parent.1" = insertvalue {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]} %"inserted.meminfo.1", i8* %"hits.1", 1
  %"inserted.nitems.1" = insertvalue {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]} %"inserted.parent.1", i64 %"hits.2", 2
  %"inserted.itemsize.1" = insertvalue {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]} %"inserted.nitems.1", i64 %"hits.3", 3
  %"inserted.data.1" = insertvalue {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]} %"inserted.itemsize.1", i64* %"hits.4", 4
  %".20" = insertvalue [1 x i64] undef, i64 %"hits.5.0", 0
  %"inserted.shape.1" = insertvalue {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]} %"inserted.data.1", [1 x i64] %".20", 5
  %".21" = insertvalue [1 x i64] undef, i64 %"hits.6.0", 0
  %"inserted.strides.1" = insertvalue {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]} %"inserted.shape.1", [1 x i64] %".21", 6
  %"states" = alloca {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}
  store {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}* %"states"
  %"darts.1" = alloca i64
  store i64 0, i64* %"darts.1"
  %"hits" = alloca {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}
  store {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}* %"hits"
  %"i" = alloca i64
  store i64 0, i64* %"i"
  %".41" = alloca {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}
  store {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}* %".41"
  %"$64pred" = alloca i1
  store i1 0, i1* %"$64pred"
  %"inside.2" = alloca i64
  store i64 0, i64* %"inside.2"
  %".72" = alloca {i64, i64, i64}
  store {i64, i64, i64} zeroinitializer, {i64, i64, i64}* %".72"
  %".84" = alloca {i64, i64, i64}
  store {i64, i64, i64} zeroinitializer, {i64, i64, i64}* %".84"
  %".88" = alloca {i64*, i64, i64, i64*}
  store {i64*, i64, i64, i64*} zeroinitializer, {i64*, i64, i64, i64*}* %".88"
  %".97" = alloca i64
  store i64 0, i64* %".97"
  %".100" = alloca i64
  store i64 0, i64* %".100"
  %"$phi104.0" = alloca {i64*, i64, i64, i64*}
  store {i64*, i64, i64, i64*} zeroinitializer, {i64*, i64, i64, i64*}* %"$phi104.0"
  %".139" = alloca {i64, i1}
  store {i64, i1} zeroinitializer, {i64, i1}* %".139"
  %".142" = alloca {i64*, i64, i64, i64*}
  store {i64*, i64, i64, i64*} zeroinitializer, {i64*, i64, i64, i64*}* %".142"
  %".168" = alloca {i64, i1}
  store {i64, i1} zeroinitializer, {i64, i1}* %".168"
  %".174" = alloca {i64, i1}
  store {i64, i1} zeroinitializer, {i64, i1}* %".174"
  %"$104for_iter.3" = alloca i1
  store i1 0, i1* %"$104for_iter.3"
  %"$phi106.1" = alloca i64
  store i64 0, i64* %"$phi106.1"
  %"inside.3" = alloca i64
  store i64 0, i64* %"inside.3"
  %".199" = alloca {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}
  store {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}* %".199"
  %".230" = alloca {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}
  store {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}* %".230"
  %".259" = alloca {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}
  store {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}* %".259"
  %".294" = alloca {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}
  store {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}* %".294"
  %".325" = alloca {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}
  store {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}* %".325"
  %".354" = alloca {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}
  store {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}* %".354"
  %"$200pred" = alloca i1
  store i1 0, i1* %"$200pred"
  %".426" = alloca {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}
  store {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}* %".426"
  br label %"B0"
B0:
  store {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]} %"inserted.strides", {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}* %"states"
  store i64 %"darts", i64* %"darts.1"
  store {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]} %"inserted.strides.1", {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}* %"hits"
  %".28" = trunc i64 1 to i32
  %".29" = call i32 @"llvm.nvvm.read.ptx.sreg.tid.x"()
  %".30" = sext i32 %".29" to i64
  %".31" = call i32 @"llvm.nvvm.read.ptx.sreg.ntid.x"()
  %".32" = sext i32 %".31" to i64
  %".33" = call i32 @"llvm.nvvm.read.ptx.sreg.ctaid.x"()
  %".34" = sext i32 %".33" to i64
  %".35" = mul i64 %".32", %".34"
  %".36" = add i64 %".35", %".30"
  %".38" = load i64, i64* %"i"
  store i64 %".36", i64* %"i"
  %".40" = load {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}* %"states"
  store {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}* %".41"
  store {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]} %".40", {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}* %".41"
  %".45" = getelementptr inbounds {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}* %".41", i32 0, i32 2
  %".46" = load i64, i64* %".45"
  %".47" = load i64, i64* %"i"
  %".48" = icmp sge i64 %".47", %".46"
  %".50" = load i1, i1* %"$64pred"
  store i1 %".48", i1* %"$64pred"
  %".52" = load i1, i1* %"$64pred"
  br i1 %".52", label %"B66", label %"B70"
B66:
  %".54" = load {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}* %"states"
  store {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}* %"states"
  %".56" = load i64, i64* %"i"
  store i64 0, i64* %"i"
  %".58" = load {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}* %"hits"
  store {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}* %"hits"
  %".60" = load i64, i64* %"darts.1"
  store i64 0, i64* %"darts.1"
  %".62" = load i1, i1* %"$64pred"
  store i1 0, i1* %"$64pred"
  ret void
B70:
  %".66" = load i1, i1* %"$64pred"
  store i1 0, i1* %"$64pred"
  %".69" = load i64, i64* %"inside.2"
  store i64 0, i64* %"inside.2"
  %".71" = load i64, i64* %"darts.1"
  store {i64, i64, i64} zeroinitializer, {i64, i64, i64}* %".72"
  %".75" = getelementptr inbounds {i64, i64, i64}, {i64, i64, i64}* %".72", i32 0, i32 0
  store i64 0, i64* %".75"
  %".77" = getelementptr inbounds {i64, i64, i64}, {i64, i64, i64}* %".72", i32 0, i32 1
  store i64 %".71", i64* %".77"
  %".79" = getelementptr inbounds {i64, i64, i64}, {i64, i64, i64}* %".72", i32 0, i32 2
  store i64 1, i64* %".79"
  %".81" = load {i64, i64, i64}, {i64, i64, i64}* %".72"
  %".82" = load i64, i64* %"darts.1"
  store i64 0, i64* %"darts.1"
  store {i64, i64, i64} zeroinitializer, {i64, i64, i64}* %".84"
  store {i64, i64, i64} %".81", {i64, i64, i64}* %".84"
  store {i64*, i64, i64, i64*} zeroinitializer, {i64*, i64, i64, i64*}* %".88"
  %".91" = getelementptr inbounds {i64, i64, i64}, {i64, i64, i64}* %".84", i32 0, i32 0
  %".92" = load i64, i64* %".91"
  %".93" = getelementptr inbounds {i64, i64, i64}, {i64, i64, i64}* %".84", i32 0, i32 1
  %".94" = load i64, i64* %".93"
  %".95" = getelementptr inbounds {i64, i64, i64}, {i64, i64, i64}* %".84", i32 0, i32 2
  %".96" = load i64, i64* %".95"
  store i64 %".92", i64* %".97"
  %".102" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".88", i32 0, i32 0
  store i64* %".97", i64** %".102"
  %".104" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".88", i32 0, i32 1
  store i64 %".94", i64* %".104"
  %".106" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".88", i32 0, i32 2
  store i64 %".96", i64* %".106"
  %".108" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".88", i32 0, i32 3
  store i64* %".100", i64** %".108"
  %".110" = sub i64 %".94", %".92"
  %".111" = icmp sgt i64 %".110", 0
  %".112" = icmp sgt i64 %".96", 0
  %".113" = xor i1 %".111", %".112"
  %".114" = icmp eq i64 %".96", 0
  br i1 %".114", label %"B70.if", label %"B70.endif", !prof !1
B104:
  %".138" = load {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %"$phi104.0"
  store {i64, i1} zeroinitializer, {i64, i1}* %".139"
  store {i64*, i64, i64, i64*} zeroinitializer, {i64*, i64, i64, i64*}* %".142"
  store {i64*, i64, i64, i64*} %".138", {i64*, i64, i64, i64*}* %".142"
  %".146" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".142", i32 0, i32 3
  %".147" = load i64*, i64** %".146"
  %".148" = load i64, i64* %".147"
  %".149" = icmp sgt i64 %".148", 0
  %".150" = getelementptr inbounds {i64, i1}, {i64, i1}* %".139", i32 0, i32 1
  store i1 %".149", i1* %".150"
  br i1 %".149", label %"B104.if", label %"B104.endif"
B106:
  %".188" = load i1, i1* %"$104for_iter.3"
  store i1 0, i1* %"$104for_iter.3"
  %".190" = load i64, i64* %"inside.2"
  %".192" = load i64, i64* %"inside.3"
  store i64 %".190", i64* %"inside.3"
  %".194" = load i64, i64* %"$phi106.1"
  %".195" = load i64, i64* %"$phi106.1"
  store i64 0, i64* %"$phi106.1"
  %".197" = load {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}* %"states"
  %".198" = load i64, i64* %"i"
  store {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}* %".199"
  store {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]} %".197", {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}* %".199"
  %".203" = getelementptr inbounds {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}* %".199", i32 0, i32 5
  %".204" = getelementptr inbounds [1 x i64], [1 x i64]* %".203", i32 0, i32 0
  %".205" = load i64, i64* %".204", !range !2
  %".206" = insertvalue [1 x i64] undef, i64 %".205", 0
  %".207" = extractvalue [1 x i64] %".206", 0
  %".208" = getelementptr inbounds {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}* %".199", i32 0, i32 6
  %".209" = load [1 x i64], [1 x i64]* %".208"
  %".210" = extractvalue [1 x i64] %".209", 0
  %".211" = icmp slt i64 %".198", 0
  %".212" = add i64 %".198", %".207"
  %".213" = select  i1 %".211", i64 %".212", i64 %".198"
  %".214" = getelementptr inbounds {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}* %".199", i32 0, i32 5
  %".215" = getelementptr inbounds [1 x i64], [1 x i64]* %".214", i32 0, i32 0
  %".216" = load i64, i64* %".215", !range !2
  %".217" = insertvalue [1 x i64] undef, i64 %".216", 0
  %".218" = extractvalue [1 x i64] %".217", 0
  %".219" = getelementptr inbounds {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}* %".199", i32 0, i32 6
  %".220" = load [1 x i64], [1 x i64]* %".219"
  %".221" = extractvalue [1 x i64] %".220", 0
  %".222" = getelementptr inbounds {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}* %".199", i32 0, i32 4
  %".223" = load i64*, i64** %".222"
  %".224" = mul i64 %".213", 1
  %".225" = add i64 0, %".224"
  %".226" = getelementptr i64, i64* %".223", i64 %".225"
  %".227" = load i64, i64* %".226"
  %".228" = mul i64 %".227", 6364136223846793005
  %".229" = add i64 %".228", 1442695040888963407
  store {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}* %".230"
  store {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]} %".197", {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}* %".230"
  %".234" = getelementptr inbounds {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}* %".230", i32 0, i32 5
  %".235" = getelementptr inbounds [1 x i64], [1 x i64]* %".234", i32 0, i32 0
  %".236" = load i64, i64* %".235", !range !2
  %".237" = insertvalue [1 x i64] undef, i64 %".236", 0
  %".238" = extractvalue [1 x i64] %".237", 0
  %".239" = getelementptr inbounds {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}* %".230", i32 0, i32 6
  %".240" = load [1 x i64], [1 x i64]* %".239"
  %".241" = extractvalue [1 x i64] %".240", 0
  %".242" = icmp slt i64 %".198", 0
  %".243" = add i64 %".198", %".238"
  %".244" = select  i1 %".242", i64 %".243", i64 %".198"
  %".245" = getelementptr inbounds {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}* %".230", i32 0, i32 5
  %".246" = getelementptr inbounds [1 x i64], [1 x i64]* %".245", i32 0, i32 0
  %".247" = load i64, i64* %".246", !range !2
  %".248" = insertvalue [1 x i64] undef, i64 %".247", 0
  %".249" = extractvalue [1 x i64] %".248", 0
  %".250" = getelementptr inbounds {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}* %".230", i32 0, i32 6
  %".251" = load [1 x i64], [1 x i64]* %".250"
  %".252" = extractvalue [1 x i64] %".251", 0
  %".253" = getelementptr inbounds {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}* %".230", i32 0, i32 4
  %".254" = load i64*, i64** %".253"
  %".255" = mul i64 %".244", 1
  %".256" = add i64 0, %".255"
  %".257" = getelementptr i64, i64* %".254", i64 %".256"
  store i64 %".229", i64* %".257"
  store {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}* %".259"
  store {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]} %".197", {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}* %".259"
  %".263" = getelementptr inbounds {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}* %".259", i32 0, i32 5
  %".264" = getelementptr inbounds [1 x i64], [1 x i64]* %".263", i32 0, i32 0
  %".265" = load i64, i64* %".264", !range !2
  %".266" = insertvalue [1 x i64] undef, i64 %".265", 0
  %".267" = extractvalue [1 x i64] %".266", 0
  %".268" = getelementptr inbounds {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}* %".259", i32 0, i32 6
  %".269" = load [1 x i64], [1 x i64]* %".268"
  %".270" = extractvalue [1 x i64] %".269", 0
  %".271" = icmp slt i64 %".198", 0
  %".272" = add i64 %".198", %".267"
  %".273" = select  i1 %".271", i64 %".272", i64 %".198"
  %".274" = getelementptr inbounds {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}* %".259", i32 0, i32 5
  %".275" = getelementptr inbounds [1 x i64], [1 x i64]* %".274", i32 0, i32 0
  %".276" = load i64, i64* %".275", !range !2
  %".277" = insertvalue [1 x i64] undef, i64 %".276", 0
  %".278" = extractvalue [1 x i64] %".277", 0
  %".279" = getelementptr inbounds {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}* %".259", i32 0, i32 6
  %".280" = load [1 x i64], [1 x i64]* %".279"
  %".281" = extractvalue [1 x i64] %".280", 0
  %".282" = getelementptr inbounds {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}* %".259", i32 0, i32 4
  %".283" = load i64*, i64** %".282"
  %".284" = mul i64 %".273", 1
  %".285" = add i64 0, %".284"
  %".286" = getelementptr i64, i64* %".283", i64 %".285"
  %".287" = load i64, i64* %".286"
  %".288" = lshr i64 %".287", 40
  %".289" = uitofp i64 %".288" to float
  %".290" = fptrunc double 0x3e70000000000000 to float
  %".291" = fmul float %".289", %".290"
  %".292" = load {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}* %"states"
  %".293" = load i64, i64* %"i"
  store {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}* %".294"
  store {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]} %".292", {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}* %".294"
  %".298" = getelementptr inbounds {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}* %".294", i32 0, i32 5
  %".299" = getelementptr inbounds [1 x i64], [1 x i64]* %".298", i32 0, i32 0
  %".300" = load i64, i64* %".299", !range !2
  %".301" = insertvalue [1 x i64] undef, i64 %".300", 0
  %".302" = extractvalue [1 x i64] %".301", 0
  %".303" = getelementptr inbounds {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}* %".294", i32 0, i32 6
  %".304" = load [1 x i64], [1 x i64]* %".303"
  %".305" = extractvalue [1 x i64] %".304", 0
  %".306" = icmp slt i64 %".293", 0
  %".307" = add i64 %".293", %".302"
  %".308" = select  i1 %".306", i64 %".307", i64 %".293"
  %".309" = getelementptr inbounds {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}* %".294", i32 0, i32 5
  %".310" = getelementptr inbounds [1 x i64], [1 x i64]* %".309", i32 0, i32 0
  %".311" = load i64, i64* %".310", !range !2
  %".312" = insertvalue [1 x i64] undef, i64 %".311", 0
  %".313" = extractvalue [1 x i64] %".312", 0
  %".314" = getelementptr inbounds {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}* %".294", i32 0, i32 6
  %".315" = load [1 x i64], [1 x i64]* %".314"
  %".316" = extractvalue [1 x i64] %".315", 0
  %".317" = getelementptr inbounds {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}* %".294", i32 0, i32 4
  %".318" = load i64*, i64** %".317"
  %".319" = mul i64 %".308", 1
  %".320" = add i64 0, %".319"
  %".321" = getelementptr i64, i64* %".318", i64 %".320"
  %".322" = load i64, i64* %".321"
  %".323" = mul i64 %".322", 6364136223846793005
  %".324" = add i64 %".323", 1442695040888963407
  store {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}* %".325"
  store {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]} %".292", {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}* %".325"
  %".329" = getelementptr inbounds {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}* %".325", i32 0, i32 5
  %".330" = getelementptr inbounds [1 x i64], [1 x i64]* %".329", i32 0, i32 0
  %".331" = load i64, i64* %".330", !range !2
  %".332" = insertvalue [1 x i64] undef, i64 %".331", 0
  %".333" = extractvalue [1 x i64] %".332", 0
  %".334" = getelementptr inbounds {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}* %".325", i32 0, i32 6
  %".335" = load [1 x i64], [1 x i64]* %".334"
  %".336" = extractvalue [1 x i64] %".335", 0
  %".337" = icmp slt i64 %".293", 0
  %".338" = add i64 %".293", %".333"
  %".339" = select  i1 %".337", i64 %".338", i64 %".293"
  %".340" = getelementptr inbounds {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}* %".325", i32 0, i32 5
  %".341" = getelementptr inbounds [1 x i64], [1 x i64]* %".340", i32 0, i32 0
  %".342" = load i64, i64* %".341", !range !2
  %".343" = insertvalue [1 x i64] undef, i64 %".342", 0
  %".344" = extractvalue [1 x i64] %".343", 0
  %".345" = getelementptr inbounds {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}* %".325", i32 0, i32 6
  %".346" = load [1 x i64], [1 x i64]* %".345"
  %".347" = extractvalue [1 x i64] %".346", 0
  %".348" = getelementptr inbounds {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}* %".325", i32 0, i32 4
  %".349" = load i64*, i64** %".348"
  %".350" = mul i64 %".339", 1
  %".351" = add i64 0, %".350"
  %".352" = getelementptr i64, i64* %".349", i64 %".351"
  store i64 %".324", i64* %".352"
  store {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}* %".354"
  store {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]} %".292", {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}* %".354"
  %".358" = getelementptr inbounds {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}* %".354", i32 0, i32 5
  %".359" = getelementptr inbounds [1 x i64], [1 x i64]* %".358", i32 0, i32 0
  %".360" = load i64, i64* %".359", !range !2
  %".361" = insertvalue [1 x i64] undef, i64 %".360", 0
  %".362" = extractvalue [1 x i64] %".361", 0
  %".363" = getelementptr inbounds {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}* %".354", i32 0, i32 6
  %".364" = load [1 x i64], [1 x i64]* %".363"
  %".365" = extractvalue [1 x i64] %".364", 0
  %".366" = icmp slt i64 %".293", 0
  %".367" = add i64 %".293", %".362"
  %".368" = select  i1 %".366", i64 %".367", i64 %".293"
  %".369" = getelementptr inbounds {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}* %".354", i32 0, i32 5
  %".370" = getelementptr inbounds [1 x i64], [1 x i64]* %".369", i32 0, i32 0
  %".371" = load i64, i64* %".370", !range !2
  %".372" = insertvalue [1 x i64] undef, i64 %".371", 0
  %".373" = extractvalue [1 x i64] %".372", 0
  %".374" = getelementptr inbounds {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}* %".354", i32 0, i32 6
  %".375" = load [1 x i64], [1 x i64]* %".374"
  %".376" = extractvalue [1 x i64] %".375", 0
  %".377" = getelementptr inbounds {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}* %".354", i32 0, i32 4
  %".378" = load i64*, i64** %".377"
  %".379" = mul i64 %".368", 1
  %".380" = add i64 0, %".379"
  %".381" = getelementptr i64, i64* %".378", i64 %".380"
  %".382" = load i64, i64* %".381"
  %".383" = lshr i64 %".382", 40
  %".384" = uitofp i64 %".383" to float
  %".385" = fptrunc double 0x3e70000000000000 to float
  %".386" = fmul float %".384", %".385"
  %".387" = fmul float %".291", %".291"
  %".388" = fmul float %".386", %".386"
  %".389" = fadd float %".387", %".388"
  %".390" = fpext float %".389" to double
  %".391" = sitofp i64 1 to double
  %".392" = fcmp ole double %".390", %".391"
  %".394" = load i1, i1* %"$200pred"
  store i1 %".392", i1* %"$200pred"
  %".396" = load i1, i1* %"$200pred"
  br i1 %".396", label %"B202", label %"B212"
B202:
  %".398" = load i1, i1* %"$200pred"
  store i1 0, i1* %"$200pred"
  %".400" = load i64, i64* %"inside.2"
  %".401" = add nsw i64 %".400", 1
  %".402" = load i64, i64* %"inside.2"
  store i64 0, i64* %"inside.2"
  %".404" = load i64, i64* %"inside.3"
  store i64 %".401", i64* %"inside.3"
  br label %"B212"
B212:
  %".407" = load i1, i1* %"$200pred"
  store i1 0, i1* %"$200pred"
  %".409" = load i64, i64* %"inside.3"
  %".410" = load i64, i64* %"inside.2"
  store i64 %".409", i64* %"inside.2"
  %".412" = load i64, i64* %"inside.3"
  store i64 0, i64* %"inside.3"
  br label %"B104"
B214:
  %".415" = load {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}* %"states"
  store {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}* %"states"
  %".417" = load i64, i64* %"$phi106.1"
  store i64 0, i64* %"$phi106.1"
  %".419" = load {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %"$phi104.0"
  store {i64*, i64, i64, i64*} zeroinitializer, {i64*, i64, i64, i64*}* %"$phi104.0"
  %".421" = load i1, i1* %"$104for_iter.3"
  store i1 0, i1* %"$104for_iter.3"
  %".423" = load {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}* %"hits"
  %".424" = load i64, i64* %"inside.2"
  %".425" = load i64, i64* %"i"
  store {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}* %".426"
  store {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]} %".423", {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}* %".426"
  %".430" = getelementptr inbounds {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}* %".426", i32 0, i32 5
  %".431" = getelementptr inbounds [1 x i64], [1 x i64]* %".430", i32 0, i32 0
  %".432" = load i64, i64* %".431", !range !2
  %".433" = insertvalue [1 x i64] undef, i64 %".432", 0
  %".434" = extractvalue [1 x i64] %".433", 0
  %".435" = getelementptr inbounds {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}* %".426", i32 0, i32 6
  %".436" = load [1 x i64], [1 x i64]* %".435"
  %".437" = extractvalue [1 x i64] %".436", 0
  %".438" = icmp slt i64 %".425", 0
  %".439" = add i64 %".425", %".434"
  %".440" = select  i1 %".438", i64 %".439", i64 %".425"
  %".441" = getelementptr inbounds {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}* %".426", i32 0, i32 5
  %".442" = getelementptr inbounds [1 x i64], [1 x i64]* %".441", i32 0, i32 0
  %".443" = load i64, i64* %".442", !range !2
  %".444" = insertvalue [1 x i64] undef, i64 %".443", 0
  %".445" = extractvalue [1 x i64] %".444", 0
  %".446" = getelementptr inbounds {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}* %".426", i32 0, i32 6
  %".447" = load [1 x i64], [1 x i64]* %".446"
  %".448" = extractvalue [1 x i64] %".447", 0
  %".449" = getelementptr inbounds {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}* %".426", i32 0, i32 4
  %".450" = load i64*, i64** %".449"
  %".451" = mul i64 %".440", 1
  %".452" = add i64 0, %".451"
  %".453" = getelementptr i64, i64* %".450", i64 %".452"
  store i64 %".424", i64* %".453"
  %".455" = load i64, i64* %"inside.2"
  store i64 0, i64* %"inside.2"
  %".457" = load i64, i64* %"i"
  store i64 0, i64* %"i"
  %".459" = load {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}* %"hits"
  store {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, i64*, [1 x i64], [1 x i64]}* %"hits"
  ret void
B70.if:
  ret void
B70.endif:
  br i1 %".113", label %"B70.endif.if", label %"B70.endif.else"
B70.endif.if:
  %".118" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".88", i32 0, i32 3
  %".119" = load i64*, i64** %".118"
  store i64 0, i64* %".119"
  br label %"B70.endif.endif"
B70.endif.else:
  %".122" = srem i64 %".110", %".96"
  %".123" = sub i64 0, %".122"
  %".124" = select  i1 %".111", i64 %".122", i64 %".123"
  %".125" = icmp sgt i64 %".124", 0
  %".126" = sdiv i64 %".110", %".96"
  %".127" = select  i1 %".125", i64 1, i64 0
  %".128" = add i64 %".126", %".127"
  %".129" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".88", i32 0, i32 3
  %".130" = load i64*, i64** %".129"
  store i64 %".128", i64* %".130"
  br label %"B70.endif.endif"
B70.endif.endif:
  %".133" = load {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".88"
  %".135" = load {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %"$phi104.0"
  store {i64*, i64, i64, i64*} %".133", {i64*, i64, i64, i64*}* %"$phi104.0"
  br label %"B104"
B104.if:
  %".153" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".142", i32 0, i32 0
  %".154" = load i64*, i64** %".153"
  %".155" = load i64, i64* %".154"
  %".156" = getelementptr inbounds {i64, i1}, {i64, i1}* %".139", i32 0, i32 0
  store i64 %".155", i64* %".156"
  %".158" = sub nsw i64 %".148", 1
  store i64 %".158", i64* %".147"
  %".160" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".142", i32 0, i32 2
  %".161" = load i64, i64* %".160"
  %".162" = add i64 %".155", %".161"
  %".163" = getelementptr inbounds {i64*, i64, i64, i64*}, {i64*, i64, i64, i64*}* %".142", i32 0, i32 0
  %".164" = load i64*, i64** %".163"
  store i64 %".162", i64* %".164"
  br label %"B104.endif"
B104.endif:
  %".167" = load {i64, i1}, {i64, i1}* %".139"
  store {i64, i1} zeroinitializer, {i64, i1}* %".168"
  store {i64, i1} %".167", {i64, i1}* %".168"
  %".172" = getelementptr inbounds {i64, i1}, {i64, i1}* %".168", i32 0, i32 0
  %".173" = load i64, i64* %".172"
  store {i64, i1} zeroinitializer, {i64, i1}* %".174"
  store {i64, i1} %".167", {i64, i1}* %".174"
  %".178" = getelementptr inbounds {i64, i1}, {i64, i1}* %".174", i32 0, i32 1
  %".179" = load i1, i1* %".178"
  %".181" = load i1, i1* %"$104for_iter.3"
  store i1 %".179", i1* %"$104for_iter.3"
  %".184" = load i64, i64* %"$phi106.1"
  store i64 %".173", i64* %"$phi106.1"
  %".186" = load i1, i1* %"$104for_iter.3"
  br i1 %".186", label %"B106", label %"B214"
}

declare i32 @"llvm.nvvm.read.ptx.sreg.tid.x"()

declare i32 @"llvm.nvvm.read.ptx.sreg.ntid.x"()

declare i32 @"llvm.nvvm.read.ptx.sreg.ctaid.x"()

@"llvm.used" = appending global [1 x i8*] [i8* bitcast (void (i8*, i8*, i64, i64, i64*, i64, i64, i64, i8*, i8*, i64, i64, i64*, i64, i64)* @"_ZN5bench6corpus5numba7kernels14monte_carlo_piB2v8B104cw51cXTLSUwv1sDUaKthqaNgoKmjgEhasCBDCg1bcEADwxst6m1ByRAiDEllSAKoKQcmgeQT22p1WPiqWylALVUHSgJ5xrWaAA_3d_3dE5ArrayIyLi1E1C7mutable7alignedEx5ArrayIxLi1E1C7mutable7alignedE" to i8*)], section "llvm.metadata"
!nvvmir.version = !{ !0 }
!nvvm.annotations = !{ !3 }
!0 = !{ i32 2, i32 0, i32 3, i32 2 }
!1 = !{ !"branch_weights", i32 1, i32 99 }
!2 = !{ i64 0, i64 9223372036854775807 }
!3 = !{ void (i8*, i8*, i64, i64, i64*, i64, i64, i64, i8*, i8*, i64, i64, i64*, i64, i64)* @"_ZN5bench6corpus5numba7kernels14monte_carlo_piB2v8B104cw51cXTLSUwv1sDUaKthqaNgoKmjgEhasCBDCg1bcEADwxst6m1ByRAiDEllSAKoKQcmgeQT22p1WPiqWylALVUHSgJ5xrWaAA_3d_3dE5ArrayIyLi1E1C7mutable7alignedEx5ArrayIxLi1E1C7mutable7alignedE", !"kernel", i32 1 }