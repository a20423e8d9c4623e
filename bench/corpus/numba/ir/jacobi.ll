; ModuleID = "jacobi$2"
target triple = "nvptx64-nvidia-cuda"
target datalayout = "e-p:64:64:64-i1:8:8-i8:8:8-i16:16:16-i32:32:32-i64:64:64-i128:128:128-f32:32:32-f64:64:64-v16:16:16-v32:32:32-v64:64:64-v128:128:128-n16:32:64"

@"_ZN08NumbaEnv5bench6corpus5numba7kernels6jacobiB2v2B92cw51cXTLSUwv1sDUaKthqaNgoKmjgOR3W3CwAkMXLaJtQYkOIgxJU0gCqOkEJoHkbttqdVhoqlspQGNFHSgJ5BnXagIAE5ArrayIdLi2E1C7mutable7alignedE5ArrayIdLi2E1C7mutable7alignedE" = common global i8* null
define void @"_ZN5bench6corpus5numba7kernels6jacobiB2v2B92cw51cXTLSUwv1sDUaKthqaNgoKmjgOR3W3CwAkMXLaJtQYkOIgxJU0gCqOkEJoHkbttqdVhoqlspQGNFHSgJ5BnXagIAE5ArrayIdLi2E1C7mutable7alignedE5ArrayIdLi2E1C7mutable7alignedE"(i8* %"old.0", i8* %"old.1", i64 %"old.2", i64 %"old.3", double* %"old.4", i64 %"old.5.0", i64 %"old.5.1", i64 %"old.6.0", i64 %"old.6.1", i8* %"new.0", i8* %"new.1", i64 %"new.2", i64 %"new.3", double* %"new.4", i64 %"new.5.0", i64 %"new.5.1", i64 %"new.6.0", i64 %"new.6.1")
{
entry:
  %"inserted.meminfo" = insertvalue {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]} undef, i8* %"old.0", 0
  %"inserted.parent" = insertvalue {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]} %"inserted.meminfo", i8* %"old.1", 1
  %"inserted.nitems" = insertvalue {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]} %"inserted.parent", i64 %"old.2", 2
  %"inserted.itemsize" = insertvalue {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]} %"inserted.nitems", i64 %"old.3", 3
  %"inserted.data" = insertvalue {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]} %"inserted.itemsize", double* %"old.4", 4
  %".21" = insertvalue [2 x i64] undef, i64 %"old.5.0", 0
  %".22" = insertvalue [2 x i64] %".21", i64 %"old.5.1", 1
  %"inserted.shape" = insertvalue {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]} %"inserted.data", [2 x i64] %".22", 5
  %".23" = insertvalue [2 x i64] undef, i64 %"old.6.0", 0
  %".24" = insertvalue [2 x i64] %".23", i64 %"old.6.1", 1
  %"inserted.strides" = insertvalue {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]} %"inserted.shape", [2 x i64] %".24", 6
  %"inserted.meminfo.1" = insertvalue {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]} undef, i8* %"new.0", 0
  %"inserted.parent.1" = insertvalue {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]} %"inserted.meminfo.1", i8* %"new.1", 1
  %"inserted.nitems.1" = insertvalue {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]} %"inserted.parent.1", i64 %"new.2", 2
  %"inserted.itemsize.1" = insertvalue {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]} %"inserted.nitems.1", i64 %"new.3", 3
  %"inserted.data.1" = insertvalue {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]} %"inserted.itemsize.1", double* %"new.4", 4
  %".25" = insertvalue [2 x i64] undef, i64 %"new.5.0", 0
  %".26" = insertvalue [2 x i64] %".25", i64 %"new.5.1", 1
  %"inserted.shape.1" = insertvalue {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]} %"inserted.data.1", [2 x i64] %".26", 5
  %".27" = insertvalue [2 x i64] undef, i64 %"new.6.0", 0
  %".28" = insertvalue [2 x i64] %".27", i64 %"new.6.1", 1
  %"inserted.strides.1" = insertvalue {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]} %"inserted.shape.1", [2 x i64] %".28", 6
  %"old" = alloca {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}
  store {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %"old"
  %"new" = alloca {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}
  store {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %"new"
  %"j" = alloca i64
  store i64 0, i64* %"j"
  %"i" = alloca i64
  store i64 0, i64* %"i"
  %"$64pred" = alloca i1
  store i1 0, i1* %"$64pred"
  %"$phi66.0" = alloca i64
  store i64 0, i64* %"$phi66.0"
  %".74" = alloca {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}
  store {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %".74"
  %"$102pred" = alloca i1
  store i1 0, i1* %"$102pred"
  %"$126pred" = alloca i1
  store i1 0, i1* %"$126pred"
  %"$phi128.0" = alloca i64
  store i64 0, i64* %"$phi128.0"
  %".127" = alloca {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}
  store {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %".127"
  %"$164pred" = alloca i1
  store i1 0, i1* %"$164pred"
  %".172" = alloca {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}
  store {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %".172"
  %".225" = alloca {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}
  store {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %".225"
  %".279" = alloca {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}
  store {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %".279"
  %".333" = alloca {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}
  store {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %".333"
  %".395" = alloca {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}
  store {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %".395"
  br label %"B0"
B0:
  store {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]} %"inserted.strides", {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %"old"
  store {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]} %"inserted.strides.1", {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %"new"
  %".33" = trunc i64 2 to i32
  %".34" = call i32 @"llvm.nvvm.read.ptx.sreg.tid.x"()
  %".35" = sext i32 %".34" to i64
  %".36" = call i32 @"llvm.nvvm.read.ptx.sreg.ntid.x"()
  %".37" = sext i32 %".36" to i64
  %".38" = call i32 @"llvm.nvvm.read.ptx.sreg.ctaid.x"()
  %".39" = sext i32 %".38" to i64
  %".40" = mul i64 %".37", %".39"
  %".41" = add i64 %".40", %".35"
  %".42" = call i32 @"llvm.nvvm.read.ptx.sreg.tid.y"()
  %".43" = sext i32 %".42" to i64
  %".44" = call i32 @"llvm.nvvm.read.ptx.sreg.ntid.y"()
  %".45" = sext i32 %".44" to i64
  %".46" = call i32 @"llvm.nvvm.read.ptx.sreg.ctaid.y"()
  %".47" = sext i32 %".46" to i64
  %".48" = mul i64 %".45", %".47"
  %".49" = add i64 %".48", %".43"
  %".50" = insertvalue [2 x i64] undef, i64 %".41", 0
  %".51" = insertvalue [2 x i64] %".50", i64 %".49", 1
  %".52" = extractvalue [2 x i64] %".51", 0
  %".53" = extractvalue [2 x i64] %".51", 1
  %".55" = load i64, i64* %"j"
  store i64 %".52", i64* %"j"
  %".58" = load i64, i64* %"i"
  store i64 %".53", i64* %"i"
  %".60" = load i64, i64* %"i"
  %".61" = icmp slt i64 0, %".60"
  %".63" = load i1, i1* %"$64pred"
  store i1 %".61", i1* %"$64pred"
  %".65" = load i64, i64* %"i"
  %".67" = load i64, i64* %"$phi66.0"
  store i64 %".65", i64* %"$phi66.0"
  %".69" = load i1, i1* %"$64pred"
  br i1 %".69", label %"B66", label %"B106"
B66:
  %".71" = load i1, i1* %"$64pred"
  store i1 0, i1* %"$64pred"
  %".73" = load {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %"old"
  store {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %".74"
  store {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]} %".73", {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %".74"
  %".78" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %".74", i32 0, i32 5
  %".79" = getelementptr inbounds [2 x i64], [2 x i64]* %".78", i32 0, i32 0
  %".80" = load i64, i64* %".79", !range !1
  %".81" = getelementptr inbounds [2 x i64], [2 x i64]* %".78", i32 0, i32 1
  %".82" = load i64, i64* %".81", !range !1
  %".83" = insertvalue [2 x i64] undef, i64 %".80", 0
  %".84" = insertvalue [2 x i64] %".83", i64 %".82", 1
  %".85" = extractvalue [2 x i64] %".84", 0
  %".86" = sub nsw i64 %".85", 1
  %".87" = load i64, i64* %"$phi66.0"
  %".88" = icmp slt i64 %".87", %".86"
  %".89" = load i64, i64* %"$phi66.0"
  store i64 0, i64* %"$phi66.0"
  %".92" = load i1, i1* %"$102pred"
  store i1 %".88", i1* %"$102pred"
  %".94" = load i1, i1* %"$102pred"
  br i1 %".94", label %"B104", label %"B304"
B104:
  %".96" = load i1, i1* %"$102pred"
  store i1 0, i1* %"$102pred"
  br label %"B112"
B106:
  %".99" = load {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %"old"
  store {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %"old"
  %".101" = load {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %"new"
  store {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %"new"
  %".103" = load i64, i64* %"j"
  store i64 0, i64* %"j"
  %".105" = load i64, i64* %"i"
  store i64 0, i64* %"i"
  %".107" = load i64, i64* %"$phi66.0"
  store i64 0, i64* %"$phi66.0"
  %".109" = load i1, i1* %"$64pred"
  store i1 0, i1* %"$64pred"
  ret void
B112:
  %".113" = load i64, i64* %"j"
  %".114" = icmp slt i64 0, %".113"
  %".116" = load i1, i1* %"$126pred"
  store i1 %".114", i1* %"$126pred"
  %".118" = load i64, i64* %"j"
  %".120" = load i64, i64* %"$phi128.0"
  store i64 %".118", i64* %"$phi128.0"
  %".122" = load i1, i1* %"$126pred"
  br i1 %".122", label %"B128", label %"B168"
B128:
  %".124" = load i1, i1* %"$126pred"
  store i1 0, i1* %"$126pred"
  %".126" = load {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %"old"
  store {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %".127"
  store {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]} %".126", {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %".127"
  %".131" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %".127", i32 0, i32 5
  %".132" = getelementptr inbounds [2 x i64], [2 x i64]* %".131", i32 0, i32 0
  %".133" = load i64, i64* %".132", !range !1
  %".134" = getelementptr inbounds [2 x i64], [2 x i64]* %".131", i32 0, i32 1
  %".135" = load i64, i64* %".134", !range !1
  %".136" = insertvalue [2 x i64] undef, i64 %".133", 0
  %".137" = insertvalue [2 x i64] %".136", i64 %".135", 1
  %".138" = extractvalue [2 x i64] %".137", 1
  %".139" = sub nsw i64 %".138", 1
  %".140" = load i64, i64* %"$phi128.0"
  %".141" = icmp slt i64 %".140", %".139"
  %".142" = load i64, i64* %"$phi128.0"
  store i64 0, i64* %"$phi128.0"
  %".145" = load i1, i1* %"$164pred"
  store i1 %".141", i1* %"$164pred"
  %".147" = load i1, i1* %"$164pred"
  br i1 %".147", label %"B166", label %"B308"
B166:
  %".149" = load i1, i1* %"$164pred"
  store i1 0, i1* %"$164pred"
  br label %"B174"
B168:
  %".152" = load {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %"old"
  store {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %"old"
  %".154" = load {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %"new"
  store {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %"new"
  %".156" = load i64, i64* %"j"
  store i64 0, i64* %"j"
  %".158" = load i64, i64* %"i"
  store i64 0, i64* %"i"
  %".160" = load i64, i64* %"$phi128.0"
  store i64 0, i64* %"$phi128.0"
  %".162" = load i1, i1* %"$126pred"
  store i1 0, i1* %"$126pred"
  ret void
B174:
  %".166" = load i64, i64* %"i"
  %".167" = sub nsw i64 %".166", 1
  %".168" = load i64, i64* %"j"
  %".169" = insertvalue [2 x i64] undef, i64 %".167", 0
  %".170" = insertvalue [2 x i64] %".169", i64 %".168", 1
  %".171" = load {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %"old"
  store {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %".172"
  store {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]} %".171", {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %".172"
  %".176" = extractvalue [2 x i64] %".170", 0
  %".177" = extractvalue [2 x i64] %".170", 1
  %".178" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %".172", i32 0, i32 5
  %".179" = getelementptr inbounds [2 x i64], [2 x i64]* %".178", i32 0, i32 0
  %".180" = load i64, i64* %".179", !range !1
  %".181" = getelementptr inbounds [2 x i64], [2 x i64]* %".178", i32 0, i32 1
  %".182" = load i64, i64* %".181", !range !1
  %".183" = insertvalue [2 x i64] undef, i64 %".180", 0
  %".184" = insertvalue [2 x i64] %".183", i64 %".182", 1
  %".185" = extractvalue [2 x i64] %".184", 0
  %".186" = extractvalue [2 x i64] %".184", 1
  %".187" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %".172", i32 0, i32 6
  %".188" = load [2 x i64], [2 x i64]* %".187"
  %".189" = extractvalue [2 x i64] %".188", 0
  %".190" = extractvalue [2 x i64] %".188", 1
  %".191" = icmp slt i64 %".176", 0
  %".192" = add i64 %".176", %".185"
  %".193" = select  i1 %".191", i64 %".192", i64 %".176"
  %".194" = icmp slt i64 %".177", 0
  %".195" = add i64 %".177", %".186"
  %".196" = select  i1 %".194", i64 %".195", i64 %".177"
  %".197" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %".172", i32 0, i32 5
  %".198" = getelementptr inbounds [2 x i64], [2 x i64]* %".197", i32 0, i32 0
  %".199" = load i64, i64* %".198", !range !1
  %".200" = getelementptr inbounds [2 x i64], [2 x i64]* %".197", i32 0, i32 1
  %".201" = load i64, i64* %".200", !range !1
  %".202" = insertvalue [2 x i64] undef, i64 %".199", 0
  %".203" = insertvalue [2 x i64] %".202", i64 %".201", 1
  %".204" = extractvalue [2 x i64] %".203", 0
  %".205" = extractvalue [2 x i64] %".203", 1
  %".206" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %".172", i32 0, i32 6
  %".207" = load [2 x i64], [2 x i64]* %".206"
  %".208" = extractvalue [2 x i64] %".207", 0
  %".209" = extractvalue [2 x i64] %".207", 1
  %".210" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %".172", i32 0, i32 4
  %".211" = load double*, double** %".210"
  %".212" = mul i64 1, %".205"
  %".213" = mul i64 %".193", %".212"
  %".214" = add i64 0, %".213"
  %".215" = mul i64 %".196", 1
  %".216" = add i64 %".214", %".215"
  %".217" = getelementptr double, double* %".211", i64 %".216"
  %".218" = load double, double* %".217"
  %".219" = load i64, i64* %"i"
  %".220" = add nsw i64 %".219", 1
  %".221" = load i64, i64* %"j"
  %".222" = insertvalue [2 x i64] undef, i64 %".220", 0
  %".223" = insertvalue [2 x i64] %".222", i64 %".221", 1
  %".224" = load {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %"old"
  store {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %".225"
  store {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]} %".224", {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %".225"
  %".229" = extractvalue [2 x i64] %".223", 0
  %".230" = extractvalue [2 x i64] %".223", 1
  %".231" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %".225", i32 0, i32 5
  %".232" = getelementptr inbounds [2 x i64], [2 x i64]* %".231", i32 0, i32 0
  %".233" = load i64, i64* %".232", !range !1
  %".234" = getelementptr inbounds [2 x i64], [2 x i64]* %".231", i32 0, i32 1
  %".235" = load i64, i64* %".234", !range !1
  %".236" = insertvalue [2 x i64] undef, i64 %".233", 0
  %".237" = insertvalue [2 x i64] %".236", i64 %".235", 1
  %".238" = extractvalue [2 x i64] %".237", 0
  %".239" = extractvalue [2 x i64] %".237", 1
  %".240" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %".225", i32 0, i32 6
  %".241" = load [2 x i64], [2 x i64]* %".240"
  %".242" = extractvalue [2 x i64] %".241", 0
  %".243" = extractvalue [2 x i64] %".241", 1
  %".244" = icmp slt i64 %".229", 0
  %".245" = add i64 %".229", %".238"
  %".246" = select  i1 %".244", i64 %".245", i64 %".229"
  %".247" = icmp slt i64 %".230", 0
  %".248" = add i64 %".230", %".239"
  %".249" = select  i1 %".247", i64 %".248", i64 %".230"
  %".250" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %".225", i32 0, i32 5
  %".251" = getelementptr inbounds [2 x i64], [2 x i64]* %".250", i32 0, i32 0
  %".252" = load i64, i64* %".251", !range !1
  %".253" = getelementptr inbounds [2 x i64], [2 x i64]* %".250", i32 0, i32 1
  %".254" = load i64, i64* %".253", !range !1
  %".255" = insertvalue [2 x i64] undef, i64 %".252", 0
  %".256" = insertvalue [2 x i64] %".255", i64 %".254", 1
  %".257" = extractvalue [2 x i64] %".256", 0
  %".258" = extractvalue [2 x i64] %".256", 1
  %".259" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %".225", i32 0, i32 6
  %".260" = load [2 x i64], [2 x i64]* %".259"
  %".261" = extractvalue [2 x i64] %".260", 0
  %".262" = extractvalue [2 x i64] %".260", 1
  %".263" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %".225", i32 0, i32 4
  %".264" = load double*, double** %".263"
  %".265" = mul i64 1, %".258"
  %".266" = mul i64 %".246", %".265"
  %".267" = add i64 0, %".266"
  %".268" = mul i64 %".249", 1
  %".269" = add i64 %".267", %".268"
  %".270" = getelementptr double, double* %".264", i64 %".269"
  %".271" = load double, double* %".270"
  %".272" = fadd double %".218", %".271"
  %".273" = load i64, i64* %"j"
  %".274" = sub nsw i64 %".273", 1
  %".275" = load i64, i64* %"i"
  %".276" = insertvalue [2 x i64] undef, i64 %".275", 0
  %".277" = insertvalue [2 x i64] %".276", i64 %".274", 1
  %".278" = load {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %"old"
  store {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %".279"
  store {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]} %".278", {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %".279"
  %".283" = extractvalue [2 x i64] %".277", 0
  %".284" = extractvalue [2 x i64] %".277", 1
  %".285" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %".279", i32 0, i32 5
  %".286" = getelementptr inbounds [2 x i64], [2 x i64]* %".285", i32 0, i32 0
  %".287" = load i64, i64* %".286", !range !1
  %".288" = getelementptr inbounds [2 x i64], [2 x i64]* %".285", i32 0, i32 1
  %".289" = load i64, i64* %".288", !range !1
  %".290" = insertvalue [2 x i64] undef, i64 %".287", 0
  %".291" = insertvalue [2 x i64] %".290", i64 %".289", 1
  %".292" = extractvalue [2 x i64] %".291", 0
  %".293" = extractvalue [2 x i64] %".291", 1
  %".294" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %".279", i32 0, i32 6
  %".295" = load [2 x i64], [2 x i64]* %".294"
  %".296" = extractvalue [2 x i64] %".295", 0
  %".297" = extractvalue [2 x i64] %".295", 1
  %".298" = icmp slt i64 %".283", 0
  %".299" = add i64 %".283", %".292"
  %".300" = select  i1 %".298", i64 %".299", i64 %".283"
  %".301" = icmp slt i64 %".284", 0
  %".302" = add i64 %".284", %".293"
  %".303" = select  i1 %".301", i64 %".302", i64 %".284"
  %".304" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %".279", i32 0, i32 5
  %".305" = getelementptr inbounds [2 x i64], [2 x i64]* %".304", i32 0, i32 0
  %".306" = load i64, i64* %".305", !range !1
  %".307" = getelementptr inbounds [2 x i64], [2 x i64]* %".304", i32 0, i32 1
  %".308" = load i64, i64* %".307", !range !1
  %".309" = insertvalue [2 x i64] undef, i64 %".306", 0
  %".310" = insertvalue [2 x i64] %".309", i64 %".308", 1
  %".311" = extractvalue [2 x i64] %".310", 0
  %".312" = extractvalue [2 x i64] %".310", 1
  %".313" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %".279", i32 0, i32 6
  %".314" = load [2 x i64], [2 x i64]* %".313"
  %".315" = extractvalue [2 x i64] %".314", 0
  %".316" = extractvalue [2 x i64] %".314", 1
  %".317" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %".279", i32 0, i32 4
  %".318" = load double*, double** %".317"
  %".319" = mul i64 1, %".312"
  %".320" = mul i64 %".300", %".319"
  %".321" = add i64 0, %".320"
  %".322" = mul i64 %".303", 1
  %".323" = add i64 %".321", %".322"
  %".324" = getelementptr double, double* %".318", i64 %".323"
  %".325" = load double, double* %".324"
  %".326" = fadd double %".272", %".325"
  %".327" = load i64, i64* %"j"
  %".328" = add nsw i64 %".327", 1
  %".329" = load i64, i64* %"i"
  %".330" = insertvalue [2 x i64] undef, i64 %".329", 0
  %".331" = insertvalue [2 x i64] %".330", i64 %".328", 1
  %".332" = load {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %"old"
  store {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %".333"
  store {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]} %".332", {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %".333"
  %".337" = extractvalue [2 x i64] %".331", 0
  %".338" = extractvalue [2 x i64] %".331", 1
  %".339" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %".333", i32 0, i32 5
  %".340" = getelementptr inbounds [2 x i64], [2 x i64]* %".339", i32 0, i32 0
  %".341" = load i64, i64* %".340", !range !1
  %".342" = getelementptr inbounds [2 x i64], [2 x i64]* %".339", i32 0, i32 1
  %".343" = load i64, i64* %".342", !range !1
  %".344" = insertvalue [2 x i64] undef, i64 %".341", 0
  %".345" = insertvalue [2 x i64] %".344", i64 %".343", 1
  %".346" = extractvalue [2 x i64] %".345", 0
  %".347" = extractvalue [2 x i64] %".345", 1
  %".348" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %".333", i32 0, i32 6
  %".349" = load [2 x i64], [2 x i64]* %".348"
  %".350" = extractvalue [2 x i64] %".349", 0
  %".351" = extractvalue [2 x i64] %".349", 1
  %".352" = icmp slt i64 %".337", 0
  %".353" = add i64 %".337", %".346"
  %".354" = select  i1 %".352", i64 %".353", i64 %".337"
  %".355" = icmp slt i64 %".338", 0
  %".356" = add i64 %".338", %".347"
  %".357" = select  i1 %".355", i64 %".356", i64 %".338"
  %".358" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %".333", i32 0, i32 5
  %".359" = getelementptr inbounds [2 x i64], [2 x i64]* %".358", i32 0, i32 0
  %".360" = load i64, i64* %".359", !range !1
  %".361" = getelementptr inbounds [2 x i64], [2 x i64]* %".358", i32 0, i32 1
  %".362" = load i64, i64* %".361", !range !1
  %".363" = insertvalue [2 x i64] undef, i64 %".360", 0
  %".364" = insertvalue [2 x i64] %".363", i64 %".362", 1
  %".365" = extractvalue [2 x i64] %".364", 0
  %".366" = extractvalue [2 x i64] %".364", 1
  %".367" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %".333", i32 0, i32 6
  %".368" = load [2 x i64], [2 x i64]* %".367"
  %".369" = extractvalue [2 x i64] %".368", 0
  %".370" = extractvalue [2 x i64] %".368", 1
  %".371" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %".333", i32 0, i32 4
  %".372" = load double*, double** %".371"
  %".373" = mul i64 1, %".366"
  %".374" = mul i64 %".354", %".373"
  %".375" = add i64 0, %".374"
  %".376" = mul i64 %".357", 1
  %".377" = add i64 %".375", %".376"
  %".378" = getelementptr double, double* %".372", i64 %".377"
  %".379" = load double, double* %".378"
  %".380" = load {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %"old"
  store {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %"old"
  %".382" = fadd double %".326", %".379"
  %".383" = fmul double 0x3fd0000000000000, %".382"
  %".384" = load i64, i64* %"i"
  %".385" = load i64, i64* %"j"
  %".386" = insertvalue [2 x i64] undef, i64 %".384", 0
  %".387" = insertvalue [2 x i64] %".386", i64 %".385", 1
  %".388" = load i64, i64* %"j"
  store i64 0, i64* %"j"
  %".390" = load i64, i64* %"i"
  store i64 0, i64* %"i"
  %".392" = load {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %"new"
  %".393" = extractvalue [2 x i64] %".387", 0
  %".394" = extractvalue [2 x i64] %".387", 1
  store {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %".395"
  store {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]} %".392", {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %".395"
  %".399" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %".395", i32 0, i32 5
  %".400" = getelementptr inbounds [2 x i64], [2 x i64]* %".399", i32 0, i32 0
  %".401" = load i64, i64* %".400", !range !1
  %".402" = getelementptr inbounds [2 x i64], [2 x i64]* %".399", i32 0, i32 1
  %".403" = load i64, i64* %".402", !range !1
  %".404" = insertvalue [2 x i64] undef, i64 %".401", 0
  %".405" = insertvalue [2 x i64] %".404", i64 %".403", 1
  %".406" = extractvalue [2 x i64] %".405", 0
  %".407" = extractvalue [2 x i64] %".405", 1
  %".408" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %".395", i32 0, i32 6
  %".409" = load [2 x i64], [2 x i64]* %".408"
  %".410" = extractvalue [2 x i64] %".409", 0
  %".411" = extractvalue [2 x i64] %".409", 1
  %".412" = icmp slt i64 %".393", 0
  %".413" = add i64 %".393", %".406"
  %".414" = select  i1 %".412", i64 %".413", i64 %".393"
  %".415" = icmp slt i64 %".394", 0
  %".416" = add i64 %".394", %".407"
  %".417" = select  i1 %".415", i64 %".416", i64 %".394"
  %".418" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %".395", i32 0, i32 5
  %".419" = getelementptr inbounds [2 x i64], [2 x i64]* %".418", i32 0, i32 0
  %".420" = load i64, i64* %".419", !range !1
  %".421" = getelementptr inbounds [2 x i64], [2 x i64]* %".418", i32 0, i32 1
  %".422" = load i64, i64* %".421", !range !1
  %".423" = insertvalue [2 x i64] undef, i64 %".420", 0
  %".424" = insertvalue [2 x i64] %".423", i64 %".422", 1
  %".425" = extractvalue [2 x i64] %".424", 0
  %".426" = extractvalue [2 x i64] %".424", 1
  %".427" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %".395", i32 0, i32 6
  %".428" = load [2 x i64], [2 x i64]* %".427"
  %".429" = extractvalue [2 x i64] %".428", 0
  %".430" = extractvalue [2 x i64] %".428", 1
  %".431" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %".395", i32 0, i32 4
  %".432" = load double*, double** %".431"
  %".433" = mul i64 1, %".426"
  %".434" = mul i64 %".414", %".433"
  %".435" = add i64 0, %".434"
  %".436" = mul i64 %".417", 1
  %".437" = add i64 %".435", %".436"
  %".438" = getelementptr double, double* %".432", i64 %".437"
  store double %".383", double* %".438"
  %".440" = load {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %"new"
  store {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %"new"
  ret void
B304:
  %".444" = load {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %"old"
  store {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %"old"
  %".446" = load {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %"new"
  store {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %"new"
  %".448" = load i64, i64* %"j"
  store i64 0, i64* %"j"
  %".450" = load i64, i64* %"i"
  store i64 0, i64* %"i"
  %".452" = load i1, i1* %"$102pred"
  store i1 0, i1* %"$102pred"
  ret void
B308:
  %".456" = load {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %"old"
  store {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %"old"
  %".458" = load {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %"new"
  store {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [2 x i64], [2 x i64]}* %"new"
  %".460" = load i64, i64* %"j"
  store i64 0, i64* %"j"
  %".462" = load i64, i64* %"i"
  store i64 0, i64* %"i"
  %".464" = load i1, i1* %"$164pred"
  store i1 0, i1* %"$164pred"
  ret void
}

declare i32 @"llvm.nvvm.read.ptx.sreg.tid.x"()

declare i32 @"llvm.nvvm.read.ptx.sreg.ntid.x"()

declare i32 @"llvm.nvvm.read.ptx.sreg.ctaid.x"()

declare i32 @"llvm.nvvm.read.ptx.sreg.tid.y"()

declare i32 @"llvm.nvvm.read.ptx.sreg.ntid.y"()

declare i32 @"llvm.nvvm.read.ptx.sreg.ctaid.y"()

@"llvm.used" = appending global [1 x i8*] [i8* bitcast (void (i8*, i8*, i64, i64, double*, i64, i64, i64, i64, i8*, i8*, i64, i64, double*, i64, i64, i64, i64)* @"_ZN5bench6corpus5numba7kernels6jacobiB2v2B92cw51cXTLSUwv1sDUaKthqaNgoKmjgOR3W3CwAkMXLaJtQYkOIgxJU0gCqOkEJoHkbttqdVhoqlspQGNFHSgJ5BnXagIAE5ArrayIdLi2E1C7mutable7alignedE5ArrayIdLi2E1C7mutable7alignedE" to i8*)], section "llvm.metadata"
!nvvmir.version = !{ !0 }
!nvvm.annotations = !{ !2 }
!0 = !{ i32 2, i32 0, i32 3, i32 2 }
!1 = !{ i64 0, i64 9223372036854775807 }
!2 = !{ void (i8*, i8*, i64, i64, double*, i64, i64, i64, i64, i8*, i8*, i64, i64, double*, i64, i64, i64, i64)* @"_ZN5bench6corpus5numba7kernels6jacobiB2v2B92cw51cXTLSUwv1sDUaKthqaNgoKmjgOR3W3CwAkMXLaJtQYkOIgxJU0gCqOkEJoHkbttqdVhoqlspQGNFHSgJ5BnXagIAE5ArrayIdLi2E1C7mutable7alignedE5ArrayIdLi2E1C7mutable7alignedE", !"kernel", i32 1 }